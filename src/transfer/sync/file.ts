// A file of the sync folder: JSON, compressed, then sealed together with its id. It is never changed once written.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from '../../domain/zod';
import type { SyncKeys } from './code';
import type { Tree } from './pieces';

const tree = z.custom<Tree>();

const rootSchema = z.object({
  /** What the record is about, such as one chat. */
  subject: z.string(),
  /** A hash of the part of the record that every store has alike. */
  version: z.string(),
  /** How many vectors it has, and the model that made them. */
  vectors: z.int(),
  retriever: z.string(),
  tree,
});
/** One state of one record. Its pieces may be in other files of its bucket. */
export type Root = z.infer<typeof rootSchema>;

const contentSchema = z.object({
  device: z.string(),
  at: z.number(),
  /** The starts of the ids of files that it makes needless, in case they come back. */
  replaces: z.array(z.string()),
  roots: z.array(rootSchema),
  pieces: z.array(z.tuple([z.string(), tree])),
});
export type FileContent = z.infer<typeof contentSchema>;

const through = (bytes: Uint8Array, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([bytes as BlobPart]).stream().pipeThrough(stream));

export async function sealFile({ cipher }: SyncKeys, id: string, content: FileContent): Promise<Uint8Array> {
  const packed = await through(utf8ToBytes(JSON.stringify(content)), new CompressionStream('gzip')).arrayBuffer();
  return cipher.seal(new Uint8Array(packed), id);
}

/** Nothing if it is cut off, altered or renamed. */
export async function openFile({ cipher }: SyncKeys, id: string, bytes: Uint8Array): Promise<FileContent | undefined> {
  const packed = await cipher.open(bytes, id).catch(() => undefined);
  return packed && contentSchema.parse(await through(packed, new DecompressionStream('gzip')).json());
}
