/** What every stand-in can show. Those that shape the page take effect at the next load; those of the server, at once. */
export interface CommonSwitches {
  /** A plain textarea stands in for the composer until this has settled. */
  appLoaded?: Promise<void>;
  /** How long Send lags behind the text. */
  settleMs: number;
  /** A redesign: the marks by which the composer is known get new names. */
  renamed: boolean;
  theme: 'light' | 'dark';
  language: 'en' | 'zh' | 'ar';
  /** `paused` stands still in mid-reply; `endless` runs until it is stopped or left. */
  reply: 'normal' | 'instant' | 'slow' | 'paused' | 'endless' | 'empty';
  /** The server refuses the message, and the page puts it back in the composer. */
  failSend: boolean;
  /** The server accepts or refuses a message only once this has settled. */
  sendAnswered?: Promise<void>;
  /** The page shows a message in its chat before the server has accepted it. */
  showsAtOnce: boolean;
  /** How far the server's clock is behind the browser's. */
  clockBehindMs: number;
}

export const COMMON_SWITCHES: CommonSwitches = {
  appLoaded: undefined,
  settleMs: 30,
  renamed: false,
  theme: 'light',
  language: 'en',
  reply: 'normal',
  failSend: false,
  sendAnswered: undefined,
  showsAtOnce: false,
  clockBehindMs: 0,
};
