// A shared space as it travels: statements, signed by its owner or by an editor whom the owner has named.
import { KINDS } from './claim';
import { LIMITS } from './limits';
import { z } from './zod';

/** A public key, which is all that names a member. */
export const memberCodeSchema = z.string().regex(/^B[\w-]{86}$/);
const packNameSchema = z.string().min(1).max(LIMITS.nameCharacters);
const editorsSchema = z.array(z.strictObject({ name: packNameSchema, code: memberCodeSchema })).max(LIMITS.packEditors);
const signature = z.string().regex(/^[\w-]{86}$/);

const statement = z.strictObject({
  text: z.string().min(1).max(LIMITS.memoryCharacters),
  kind: z.enum(KINDS),
  day: z.iso.date(),
  /** The last day of something temporary. */
  until: z.iso.date().optional(),
});
export type PackMemory = z.infer<typeof statement>;

/** What only the owner can say. Each of the owner's packs has a new edition. */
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

/** Counts the editors' packs within an edition. */
const revision = z.int().min(0);

export const packSchema = z.strictObject({
  charter,
  revision,
  statements: z.array(statement).max(LIMITS.packMemories),
  signer: memberCodeSchema,
  signature,
});
export type Pack = z.infer<typeof packSchema>;

/** What a store knows of the newest pack that it has published or accepted. It holds no statement's words. */
export const shareSchema = z.object({
  charter,
  revision,
  /** The ids of its statements. */
  statements: z.array(z.string()),
  /** Those that came from the user's own memories. The others are claims in the shared space. */
  own: z.array(z.string()),
});
export type Share = z.infer<typeof shareSchema>;

export const signingKeySchema = z.object({ code: memberCodeSchema, secret: z.base64() });
export type SigningKey = z.infer<typeof signingKeySchema>;

type Versioned = Pick<Pack, 'charter' | 'revision'>;

/** Above zero when `a` is newer. The edition decides first, so that no editor can outbid the owner. */
export const compareVersions = (a: Versioned, b: Versioned): number =>
  a.charter.edition - b.charter.edition || a.revision - b.revision;

export const versionOf = (pack: Versioned): string => `${pack.charter.edition}.${pack.revision}`;
