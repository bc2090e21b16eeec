/** Options of every stand-in. Page options take effect at the next load, and server options immediately. */
export interface CommonSwitches {
  /** A plain textarea replaces the composer until this promise settles. */
  appLoaded?: Promise<void>;
  /** How long Send lags behind the text. */
  settleMs: number;
  /** Simulates a redesign: the attributes that identify the composer are renamed. */
  renamed: boolean;
  theme: 'light' | 'dark';
  language: 'en' | 'zh' | 'ar';
  /** `paused` stops for a while in the middle of the reply. `endless` runs until the user stops it or leaves. */
  reply: 'normal' | 'instant' | 'slow' | 'paused' | 'endless' | 'empty';
  /** The server rejects the message, and the page puts it back in the composer. */
  failSend: boolean;
  /** The server accepts or rejects a message only after this promise settles. */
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
