// Folders on this computer, reached through the companion.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { concatBytes } from '@noble/hashes/utils.js';
import pTimeout from 'p-timeout';
import { PART_BYTES, type FolderReplies } from '../domain/companion/folder-requests';
import type { AskHost, HostReplies, HostRequestOf } from '../domain/companion/host-requests';
import { SyncError, type SyncFolder, type SyncFolders, type ListedFile } from '../domain/sync';

/** A disconnected network drive never answers. */
const DEADLINE_MS = 60_000;

export function companionFolders(askHost: AskHost): SyncFolders {
  let last: { stamp: string; files: ListedFile[] } | undefined;

  async function ask<Type extends keyof FolderReplies>(
    type: Type,
    request: HostRequestOf<Type>,
  ): Promise<Exclude<HostReplies[Type], { problem: string }>> {
    const asked = askHost(type, request).catch(() => Promise.reject(new SyncError('no-companion')));
    const reply: FolderReplies[keyof FolderReplies] = await pTimeout(asked, {
      milliseconds: DEADLINE_MS,
      message: new SyncError('folder-failed'),
    });
    if ('problem' in reply) throw new SyncError(reply.problem);
    return reply as never;
  }

  async function list(path: string): Promise<ListedFile[]> {
    const known = last;
    const first = await ask('listFiles', { path, after: '', unless: known?.stamp });
    if (!first.files) return known!.files;
    const files = [...first.files];
    for (let page = first; page.hasMore; files.push(...page.files!))
      page = await ask('listFiles', { path, after: files.at(-1)!.name });
    last = { stamp: first.stamp, files };
    return files;
  }

  const open = (path: string): SyncFolder => ({
    list: () => list(path),
    async read(name) {
      const parts: Uint8Array[] = [];
      do {
        const { base64 } = await ask('readFile', { path, name, offset: parts.length * PART_BYTES });
        if (base64 === undefined) return undefined;
        parts.push(fromBase64(base64));
      } while (parts.at(-1)!.length === PART_BYTES);
      return concatBytes(...parts);
    },
    async write(name, bytes) {
      for (let offset = 0, isLast = false; !isLast; offset += PART_BYTES) {
        isLast = offset + PART_BYTES >= bytes.length;
        const base64 = toBase64(bytes.subarray(offset, offset + PART_BYTES));
        await ask('writeFile', { path, name, offset, base64, isLast });
      }
    },
    delete: async (name) => void (await ask('deleteFile', { path, name })),
  });

  return { open, suggest: () => ask('suggestFolders', {}) };
}
