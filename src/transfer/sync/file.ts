// A file in the sync folder: JSON, compressed, then encrypted with its id as the label. It never changes once written.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from '../../domain/zod';
import type { SyncKeys } from './code';
import type { Tree } from './pieces';

const tree = z.custom<Tree>();

const rootSchema = z.object({
  /** What the record is about, such as one chat. */
  subject: z.string(),
  /** A hash of the part of the record that is the same in every store. */
  version: z.string(),
  /** How many vectors it has, and the model that made them. */
  vectors: z.int(),
  retriever: z.string(),
  tree,
});
/** One version of one record. Its pieces may be in other files of the same bucket. */
export type RecordRoot = z.infer<typeof rootSchema>;

const contentSchema = z.object({
  device: z.string(),
  at: z.number(),
  /** The id prefixes of the files that this one replaces, in case they reappear. */
  replaces: z.array(z.string()),
  roots: z.array(rootSchema),
  pieces: z.array(z.tuple([z.string(), tree])),
});
export type FileContent = z.infer<typeof contentSchema>;

const pipeThrough = (bytes: Uint8Array, stream: CompressionStream | DecompressionStream): Response =>
  new Response(new Blob([bytes as BlobPart]).stream().pipeThrough(stream));

export async function encryptFile({ cipher }: SyncKeys, id: string, content: FileContent): Promise<Uint8Array> {
  const compressed = await pipeThrough(
    utf8ToBytes(JSON.stringify(content)),
    new CompressionStream('gzip'),
  ).arrayBuffer();
  return cipher.encrypt(new Uint8Array(compressed), id);
}

/** Returns undefined if the file is truncated, altered or renamed. */
export async function decryptFile(
  { cipher }: SyncKeys,
  id: string,
  bytes: Uint8Array,
): Promise<FileContent | undefined> {
  const compressed = await cipher.decrypt(bytes, id).catch(() => undefined);
  return compressed && contentSchema.parse(await pipeThrough(compressed, new DecompressionStream('gzip')).json());
}
