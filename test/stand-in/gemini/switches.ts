import { COMMON_SWITCHES, type CommonSwitches } from '../switches';

export interface Switches extends CommonSwitches {
  /** Empty when nobody is signed in. */
  address: string;
  /** Without the account button, only the index in the URL identifies the account. */
  accountButton: boolean;
  /** The editor turns `**this**` into bold shortly after it is inserted. */
  formats: boolean;
}

export const DEFAULT_SWITCHES: Switches = {
  ...COMMON_SWITCHES,
  address: 'ada@example.com',
  accountButton: true,
  formats: false,
};
