import type { Kind } from '../../../domain/claim';
import { isShortPhrase } from './lines';
import { isItem, type ListPart } from './list-item';

/** The kind that a short heading, a JSON key or a category gives to the items under it. */
export function kindNamed(title: string): Kind | undefined {
  if (!isShortPhrase(title)) return undefined;
  if (/\bdecisions$|决定$/i.test(title)) return 'decision';
  return /\bpreferences$|偏好$/i.test(title) ? 'preference' : undefined;
}

/** An item that already has a kind keeps it. */
export const addKind = (kind: Kind | undefined, parts: ListPart[]): ListPart[] =>
  kind ? parts.map((part) => (isItem(part) ? { ...part, kind: part.kind ?? kind } : part)) : parts;
