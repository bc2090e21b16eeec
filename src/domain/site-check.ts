/** What Keepsake relies on in a site's page. */
export type SitePart = 'address' | 'account' | 'editor' | 'insertion' | 'send' | 'prompts' | 'replies' | 'record';

export interface Finding {
  part: SitePart;
  outcome: 'ok' | 'failed' | 'untested';
  /** For a bug report, so never a word of the chat or of the account. */
  cause?: string;
}
