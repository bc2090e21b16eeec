/** What the manifest and the background need to know of a chat site. */
export interface SiteAccess {
  /** Also the name of its content script. */
  id: string;
  host: string;
  /** Off until the user grants its host permission. */
  isOptional: boolean;
}

export const originPattern = ({ host }: Pick<SiteAccess, 'host'>): string => `https://${host}/*`;

/** Stands in for the site of a list that the user pasted. */
export const PASTED = 'pasted';
