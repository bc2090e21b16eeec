import { COMMON_SWITCHES, type CommonSwitches } from '../switches';

export const PROJECT = {
  id: 'g-p-0c0000000001',
  name: 'Report service',
  path: '/g/g-p-0c0000000001-report-service/project',
};

export interface Switches extends CommonSwitches {
  /** The markup was replaced in September 2026. */
  layout: 'new' | 'old';
  /** Empty when the session names nobody. It changes without any sign that a page could see. */
  user: string;
  /** Empty for the personal one. */
  workspace: string;
  /** The session names its user only once this has settled. */
  sessionAnswered?: Promise<void>;
  json: 'ok' | 403 | 429;
  /** The list of recent chats, which also says which are not to be remembered. */
  list: 'ok' | 403;
  /** How the JSON holds a reply: with tokens for names and links, or as the source of components. */
  replyForm: 'plain' | 'tokens' | 'components';
}

export const DEFAULT_SWITCHES: Switches = {
  ...COMMON_SWITCHES,
  layout: 'new',
  user: 'user-ada',
  workspace: '',
  sessionAnswered: undefined,
  json: 'ok',
  list: 'ok',
  replyForm: 'plain',
};
