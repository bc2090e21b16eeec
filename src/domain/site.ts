/** What the manifest and the background need to know about a chat site. */
export interface SiteAccess {
  /** Also the name of its content script. */
  id: string;
  host: string;
  /** Disabled until the user grants its host permission. */
  isOptional: boolean;
}

export const originPattern = ({ host }: Pick<SiteAccess, 'host'>): string => `https://${host}/*`;

/** The site id used for a list that the user pasted. */
export const PASTED = 'pasted';
