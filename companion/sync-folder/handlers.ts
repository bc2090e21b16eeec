// Handles the extension's requests for the sync folder. It keeps no state and never has the encryption key.
import { createHash } from 'node:crypto';
import type { FolderReplies, OrProblem } from '../../src/domain/companion/folder-requests';
import type { HostRequestOf } from '../../src/domain/companion/host-requests';
import { SyncError, type FolderProblem } from '../../src/domain/sync';
import { codeOf, deleteFile, listFiles, readPart, subfolderOf, writePart } from './files';
import { suggestFolders } from './suggest';

/** This many files fit in one message, even with the longest names. */
const FILES_PER_MESSAGE = 1000;

const PROBLEMS: Record<string, FolderProblem> = {
  ENOENT: 'folder-missing',
  ENOTDIR: 'folder-missing',
  EACCES: 'folder-denied',
  EPERM: 'folder-denied',
  EROFS: 'folder-denied',
  ENOSPC: 'folder-full',
  EDQUOT: 'folder-full',
};

const inFolder =
  <Request extends { path: string }, Reply>(work: (folder: string, request: Request) => Promise<Reply>) =>
  async (request: Request): Promise<OrProblem<Reply>> => {
    try {
      return await work(await subfolderOf(request.path), request);
    } catch (error) {
      if (error instanceof SyncError) return { problem: error.problem as FolderProblem };
      return { problem: PROBLEMS[codeOf(error)] ?? 'folder-failed' };
    }
  };

export const folderHandlers: {
  [Type in keyof FolderReplies]: (request: HostRequestOf<Type>) => Promise<FolderReplies[Type]>;
} = {
  suggestFolders,
  listFiles: inFolder(async (folder, { after, unless }) => {
    const all = await listFiles(folder);
    const stamp = createHash('sha256').update(JSON.stringify(all)).digest('base64');
    if (stamp === unless) return { stamp };
    const files = all.filter(({ name }) => name > after);
    return { stamp, files: files.slice(0, FILES_PER_MESSAGE), hasMore: files.length > FILES_PER_MESSAGE };
  }),
  readFile: inFolder(async (folder, { name, offset }) => ({
    base64: (await readPart(folder, name, offset))?.toString('base64'),
  })),
  writeFile: inFolder(async (folder, { name, base64, ...part }) => {
    await writePart(folder, name, { ...part, bytes: Buffer.from(base64, 'base64') });
    return {};
  }),
  deleteFile: inFolder(async (folder, { name }) => {
    await deleteFile(folder, name);
    return {};
  }),
};
