import { COMMON_SWITCHES, type CommonSwitches } from '../switches';

export const PROJECT = { id: 'g-p-0c0000000001', path: '/g/g-p-0c0000000001-report-service/project' };

export interface Switches extends CommonSwitches {
  /** The markup was replaced in September 2026. */
  layout: 'new' | 'old';
  /** Empty when the session names nobody. It changes without any sign that a page could see. */
  user: string;
  /** Empty for the personal one. */
  workspace: string;
  json: 'ok' | 403;
}

export const DEFAULT_SWITCHES: Switches = {
  ...COMMON_SWITCHES,
  layout: 'new',
  user: 'user-ada',
  workspace: '',
  json: 'ok',
};
