// Writes plain and encrypted samples of the current store, backup and pack formats, and a sync folder. An existing
// sample is never replaced.
import { existsSync, writeFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { STORE_FORMAT } from '../../src/store/generation';
import { BACKUP_FORMAT } from '../../src/transfer/backup/format';
import { PACK_FORMAT } from '../../src/transfer/pack/file';
import { SYNC_FORMAT } from '../../src/transfer/sync/names';
import { backUp } from './backups';
import { FROZEN_PASSPHRASE, frozenFolder, frozenUrl, frozenUser } from './frozen';
import { frozenPacks } from './packs';
import { createMemoryStore } from '../../tools/memory-store';
import { rawToJson, readRaw } from './raw-store';

function freeze(name: string, content: string): void {
  const isFrozen = existsSync(frozenUrl(name));
  if (!isFrozen) writeFileSync(frozenUrl(name), content);
  console.log(`${name}: ${isFrozen ? 'kept' : 'written'}`);
}

const disk = new IDBFactory();
const user = await frozenUser(createMemoryStore(disk));
freeze(`backup-${BACKUP_FORMAT}.keepsake`, await (await backUp(user)).text());
freeze(`backup-${BACKUP_FORMAT}-encrypted.keepsake`, await (await backUp(user, FROZEN_PASSPHRASE)).text());
freeze(`store-${STORE_FORMAT}.json`, rawToJson(await readRaw(disk)));
await user.does.changePassphrase({ next: FROZEN_PASSPHRASE });
freeze(`store-${STORE_FORMAT}-encrypted.json`, rawToJson(await readRaw(disk)));

const [first, update] = await frozenPacks(FROZEN_PASSPHRASE);
freeze(`pack-${PACK_FORMAT}.keepsake-pack`, await first.text());
freeze(`pack-${PACK_FORMAT}-encrypted.keepsake-pack`, await update.text());
freeze(`sync-${SYNC_FORMAT}.json`, JSON.stringify(await frozenFolder(), undefined, 1));
