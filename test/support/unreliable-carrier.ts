// A worst-case sync tool, which copies files between one folder per browser.
import { memoryFolder } from './sync';

export function unreliableCarrier(chance, count) {
  const folders = Array.from({ length: count }, () => memoryFolder());
  /** The file names seen in each folder, and the pending deliveries. A delivery without bytes is a deletion. */
  const known = folders.map(() => new Set());
  let pending = [];

  function scanFolders() {
    for (const [from, { files }] of folders.entries()) {
      const added = [...files].filter(([name]) => !known[from].has(name));
      const gone = [...known[from]].filter((name) => !files.has(name)).map((name) => [name, undefined]);
      for (const [name, bytes] of [...added, ...gone])
        for (const to of folders.keys()) if (to !== from) pending.push({ to, name, bytes });
      known[from] = new Set(files.keys());
    }
  }
  function deliver({ to, name, bytes }) {
    if (bytes) folders[to].files.set(name, bytes);
    else folders[to].files.delete(name);
    known[to][bytes ? 'add' : 'delete'](name);
  }

  return {
    folders,
    /**
     * Delivers about `share` quarters of what is pending, in any order. A file may be cut off, duplicated or delivered
     * again.
     */
    carry(share) {
      scanFolders();
      pending = chance.shuffled(pending).filter((one) => {
        if (chance.below(4) >= share) return true;
        const fault = one.bytes && chance.pick(['cut', 'copy', 'again', ...Array(9).fill('none')]);
        deliver(fault === 'cut' ? { ...one, bytes: one.bytes.slice(0, chance.below(one.bytes.length)) } : one);
        if (fault === 'copy')
          folders[one.to].files.set(one.name.replace(/(\.\w+)$/, ' (conflicted copy)$1'), one.bytes);
        return fault === 'cut' || fault === 'again';
      });
    },
    /** Simulates the user emptying the folder on one computer. */
    wipe: () => chance.pick(folders).files.clear(),
    /** Delivers everything, deletions first, and returns the folder that all browsers then have. */
    finish() {
      scanFolders();
      for (const one of pending.toSorted((a, b) => Number(Boolean(a.bytes)) - Number(Boolean(b.bytes)))) deliver(one);
      const all = folders.flatMap(({ files }) => [...files]).toSorted(([, a], [, b]) => a.length - b.length);
      return memoryFolder(new Map(all));
    },
  };
}
