// A pack is the file form of a shared space: its memories, signed by the owner or by an editor.
import { KINDS } from './claim';
import { LIMITS } from './limits';
import { z } from './zod';

/** A member's public key. It is the member's only identifier. */
export const memberCodeSchema = z.string().regex(/^B[\w-]{86}$/);
const packNameSchema = z.string().min(1).max(LIMITS.nameCharacters);
const editorsSchema = z.array(z.strictObject({ name: packNameSchema, code: memberCodeSchema })).max(LIMITS.packEditors);
const signature = z.string().regex(/^[\w-]{86}$/);

const packMemorySchema = z.strictObject({
  text: z.string().min(1).max(LIMITS.memoryCharacters),
  kind: z.enum(KINDS),
  day: z.iso.date(),
  /** The last day on which a temporary memory is valid. */
  until: z.iso.date().optional(),
});
export type PackMemory = z.infer<typeof packMemorySchema>;

/** The details of a shared space that only its owner can change. Each pack from the owner increases `edition`. */
const charter = z.strictObject({
  id: z.uuid(),
  name: packNameSchema,
  owner: memberCodeSchema,
  editors: editorsSchema,
  edition: z.int().min(1),
  signature,
});
export type Charter = z.infer<typeof charter>;
export type Editor = Charter['editors'][number];

/** Counts the packs that editors have published within one edition. */
const revision = z.int().min(0);

export const packSchema = z.strictObject({
  charter,
  revision,
  statements: z.array(packMemorySchema).max(LIMITS.packMemories),
  signer: memberCodeSchema,
  signature,
});
export type Pack = z.infer<typeof packSchema>;

/** The newest pack that this store has published or accepted. It contains ids, not the text of memories. */
export const shareSchema = z.object({
  charter,
  revision,
  /** The ids of the pack's memories. */
  statements: z.array(z.string()),
  /** The ids that came from the user's own memories. The others are stored as claims in the shared space. */
  own: z.array(z.string()),
});
export type Share = z.infer<typeof shareSchema>;

export const signingKeySchema = z.object({ code: memberCodeSchema, secret: z.base64() });
export type SigningKey = z.infer<typeof signingKeySchema>;

type Versioned = Pick<Pack, 'charter' | 'revision'>;

/** Positive if `a` is newer. The edition is compared first, so that an editor can never override the owner. */
export const comparePackVersions = (a: Versioned, b: Versioned): number =>
  a.charter.edition - b.charter.edition || a.revision - b.revision;

export const packVersionOf = (pack: Versioned): string => `${pack.charter.edition}.${pack.revision}`;
