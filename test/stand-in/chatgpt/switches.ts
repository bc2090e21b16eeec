import { COMMON_SWITCHES, type CommonSwitches } from '../switches';

export const PROJECT = {
  id: 'g-p-0c0000000001',
  name: 'Report service',
  path: '/g/g-p-0c0000000001-report-service/project',
};

export interface Switches extends CommonSwitches {
  /** The markup was replaced in September 2026. */
  layout: 'new' | 'old';
  /** Empty if nobody is signed in. The page gets no event when it changes. */
  user: string;
  /** Empty for the personal workspace. */
  workspace: string;
  /** The session request is answered only after this promise settles. */
  sessionAnswered?: Promise<void>;
  json: 'ok' | 403 | 429;
  /** The list of recent chats, which also says which are not to be remembered. */
  list: 'ok' | 403;
  /** How the JSON stores a reply: as plain text, with tokens for names and links, or as component source. */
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
