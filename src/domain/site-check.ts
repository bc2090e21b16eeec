/** The parts of a site's page that Keepsake depends on. */
export type SitePart = 'address' | 'account' | 'editor' | 'insertion' | 'send' | 'prompts' | 'replies' | 'record';

export interface SiteCheckResult {
  part: SitePart;
  outcome: 'ok' | 'failed' | 'untested';
  /** Meant for a bug report, so it must not contain chat text or account details. */
  cause?: string;
}
