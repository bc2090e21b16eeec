import { sortBy } from 'es-toolkit';
import { requests } from '../../src/domain/protocol';
import { checkBackup, restoreBackup } from '../../src/transfer/backup/restore';
import { writeBackup } from '../../src/transfer/backup/write';

const asMessage = (value) => value && JSON.parse(JSON.stringify(value));

/** Sends requests to a user's engine as a page does: as JSON, validated on arrival. */
export const askOf = (user) => async (type, request) =>
  asMessage(await user.does[type](requests[type].parse(asMessage(request))));

export const backUp = (user, passphrase?) => writeBackup(askOf(user), { passphrase });

export async function restore(user, file, passphrase?) {
  await restoreBackup(askOf(user), await checkBackup(file, { passphrase }));
  await user.engine.catchUp();
}

/** The data that must be equal for two stores to look the same to the user. */
export async function contentsOf({ store }) {
  const rows = async (table) => (await store.list(table)).map(([, value]) => value);
  const storedClaims = (await rows('claims')).flatMap((page) => page.entries);
  return asMessage({
    chats: await rows('chats'),
    turns: (await rows('turns')).flat().map(({ id, text, at, withheld }) => ({ id, text, at, withheld })),
    claims: sortBy(storedClaims, [({ claim }) => claim.id]).map(({ claim, actions, links }) => ({
      ...claim,
      source: claim.source?.quote,
      actions: sortBy(actions, ['id']),
      links,
    })),
    sent: await rows('sent'),
  });
}
