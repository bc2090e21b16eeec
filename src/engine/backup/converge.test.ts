// Three stores exchange backups, or records that are reordered, incomplete, late or repeated.
import { chunk, isEqual } from 'es-toolkit';
import { expect, it } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { merge, pairUp, recordsOf } from '../../../test/support/records';
import { seeds, withSeed } from '../../../test/support/seeded';
import { explained, shownBy, threeBrowsers } from '../../../test/support/three-browsers';
import { createUser } from '../../../test/support/user';
import { comparablePart } from './comparable-part';
import { syncSubjectOf } from './subjects';

const STEPS = Number(process.env.STEPS ?? 24);

const partsOf = (records) =>
  Object.fromEntries(records.map((record) => [syncSubjectOf(record), comparablePart(record)]));

/** Passes records around until all stores have the same ones. */
async function exchangeAll(users, options) {
  let parts;
  for (let round = 0; round < 5; round++) {
    for (const [i, user] of users.entries()) await merge(user, await recordsOf(users.at(i - 1), options));
    parts = [];
    for (const user of users) parts.push(partsOf(await recordsOf(user, options)));
    if (parts.every((one) => isEqual(one, parts[0]))) return;
  }
  for (const one of parts) expect(one).toEqual(parts[0]);
}

it.each(seeds(20))('three stores agree, and keep exactly what was not forgotten (seed %i)', (seed) =>
  withSeed(seed, async (chance) => {
    const world = await threeBrowsers(chance);
    const { users, log } = world;
    const options = { chats: !chance.oneIn(3), sent: false };
    const written = [];
    await explained(log, async () => {
      log.push(`chats travel: ${options.chats}`);
      for (let step = chance.below(6); step > 0; step--) await world.act();
      await pairUp(...users);
      for (let step = 0; step < STEPS; step++) {
        await world.act();
        const [from, to] = chance.shuffled(users);
        const how = chance.pick(['all', 'all', 'some', 'old', 'backup', 'none', 'none']);
        log.push(`  ${users.indexOf(from)} to ${users.indexOf(to)}: ${how}`);
        if (how === 'backup') await restore(to, await backUp(from));
        if (how === 'backup' || how === 'none') continue;
        const records = how === 'old' ? written : await recordsOf(from, options);
        if (how !== 'old') written.push(...records);
        await merge(to, how === 'all' ? records : chance.shuffled(records).slice(0, 1 + chance.below(6)));
      }
      await exchangeAll(users, options);

      const newcomer = await createUser();
      newcomer.now = world.now;
      await pairUp(newcomer);
      for (const some of chunk(chance.shuffled(await recordsOf(users[0], options)), 3)) await merge(newcomer, some);
      await world.expectAgreement(newcomer);
      log.push('old records again');
      await merge(users[1], chance.shuffled(written).slice(0, 20));
      expect(await shownBy(users[1])).toEqual(await shownBy(users[0]));
      await world.expectAgreement();
    });
  }),
);
