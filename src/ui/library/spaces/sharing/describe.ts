import type { PackMemoryRow } from '../../../../domain/protocol/sharing';
import { shortHash } from '../../../../text/hash';
import type { CheckableMemory } from '../checklist';
import { sharingWording } from './wording';

/** Short enough to read out over the phone. */
export const fingerprintOf = (code: string): string => shortHash(code).match(/.{4}/g)!.join('-');

/** Converts a pack memory to a checklist item, so that the user sees all of its data. */
export const checkableOf = ({ day, until, ...row }: PackMemoryRow): CheckableMemory => ({
  ...row,
  note: until ? `${day}, ${sharingWording.value.until(until)}` : day,
});
