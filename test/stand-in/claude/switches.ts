import { COMMON_SWITCHES, type CommonSwitches } from '../switches';

export const ORGANISATIONS = {
  api: '0a000000-0000-4000-8000-000000000001',
  personal: '0a000000-0000-4000-8000-000000000002',
  work: '0a000000-0000-4000-8000-000000000003',
};

export const PROJECTS = {
  'Report service': '0b000000-0000-4000-8000-000000000001',
  'Kitchen refit': '0b000000-0000-4000-8000-000000000002',
};

export interface Switches extends CommonSwitches {
  /** The legacy front end has no row ids, and its incognito chats have no URL. */
  frontEnd: 'merged' | 'legacy';
  /** Reported in Firefox: inserting several lines by script adds an empty first paragraph. */
  strayParagraph: boolean;
  streamingAttribute: boolean;
  organisation: string;
  organisationCookie: boolean;
  /** `lagging` leaves out the latest exchange the first time it is asked for. */
  json: 'ok' | 'lagging' | 'html' | 'hang' | 'unknown-shape' | 403 | 404 | 429;
  /** The list of recent chats, which also says which have their memory off. */
  list: 'ok' | 403;
  /** The site is reported to use either field for a chat's project. */
  projectField: 'project_uuid' | 'project';
  /** New chats have the site's own memory switched off. */
  memoryOff: boolean;
}

export const DEFAULT_SWITCHES: Switches = {
  ...COMMON_SWITCHES,
  frontEnd: 'merged',
  strayParagraph: false,
  streamingAttribute: true,
  organisation: ORGANISATIONS.personal,
  organisationCookie: true,
  json: 'ok',
  list: 'ok',
  projectField: 'project_uuid',
  memoryOff: false,
};
