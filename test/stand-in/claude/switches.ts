export const ORGANISATIONS = {
  api: '0a000000-0000-4000-8000-000000000001',
  personal: '0a000000-0000-4000-8000-000000000002',
  work: '0a000000-0000-4000-8000-000000000003',
};

export const PROJECTS = {
  'Report service': '0b000000-0000-4000-8000-000000000001',
  'Kitchen refit': '0b000000-0000-4000-8000-000000000002',
};

export interface Switches {
  /** Legacy rows have no ids, and its incognito chats no address. */
  frontEnd: 'merged' | 'legacy';
  /** How long a plain textarea stands in for the composer. */
  loadMs: number;
  /** Reported in Firefox: inserting several lines by script adds an empty first paragraph. */
  strayParagraph: boolean;
  streamingAttribute: boolean;
  /** Every test id gets a new name. */
  renamed: boolean;
  theme: 'light' | 'dark';
  language: 'en' | 'zh' | 'ar';
  organisation: string;
  organisationCookie: boolean;
  /** `paused` stands still in mid-reply; `endless` runs until it is stopped or left. */
  reply: 'normal' | 'instant' | 'slow' | 'paused' | 'endless' | 'empty';
  /** `lagging` leaves out the latest exchange the first time it is asked for. */
  json: 'ok' | 'lagging' | 'html' | 'hang' | 'unknown-shape' | 403 | 404 | 429;
  /** The server refuses the message, and the page puts it back in the composer. */
  failSend: boolean;
  /** New chats have the site's own memory switched off. */
  memoryOff: boolean;
}

export const DEFAULT_SWITCHES: Switches = {
  frontEnd: 'merged',
  loadMs: 0,
  strayParagraph: false,
  streamingAttribute: true,
  renamed: false,
  theme: 'light',
  language: 'en',
  organisation: ORGANISATIONS.personal,
  organisationCookie: true,
  reply: 'normal',
  json: 'ok',
  failSend: false,
  memoryOff: false,
};
