// Three browsers sync through a folder that delays, reorders, duplicates and truncates files. Rounds are killed at
// random steps.
import { expect, it, vi } from 'vitest';
import { contentsOf } from '../../../test/support/backups';
import { seeds, withSeed } from '../../../test/support/seeded';
import { joinSync, memoryFolder, startSync, sync } from '../../../test/support/sync';
import { settle, textIn, troubleOf } from '../../../test/support/synced-users';
import { explained, threeBrowsers } from '../../../test/support/three-browsers';
import { unreliableCarrier } from '../../../test/support/unreliable-carrier';
import { createUser } from '../../../test/support/user';
import { DAY } from '../../domain/time';

const STEPS = Number(process.env.STEPS ?? 20);

/** Kills the background just before or just after one of its writes to the store or the folder. */
async function syncUntilKilled(user, step) {
  let left = step;
  const pass = () => {
    if (left-- <= 0) throw new Error('killed');
  };
  const dying = (target, method, isIdle = () => false) => {
    const real = target[method].bind(target);
    return vi.spyOn(target, method).mockImplementation(async (...given) => {
      if (left >= 0 && isIdle(...given)) return;
      pass();
      await real(...given);
      pass();
    });
  };
  const spies = [
    vi.spyOn(console, 'error').mockImplementation(() => {}),
    dying(user.store, 'write', ({ rows }) => rows.size === 0),
    dying(user.folder, 'write'),
    dying(user.folder, 'delete'),
  ];
  await user.engine.sync().finally(() => spies.forEach((spy) => spy.mockRestore()));
  user.restart(user.model);
}

const wordsInChats = async (user) => (await contentsOf(user)).turns.flatMap(({ text }) => text || []);

it.each(seeds(10))('three browsers agree, lose nothing and leave nothing forgotten in the folder (seed %i)', (seed) =>
  withSeed(seed, async (chance) => {
    const world = await threeBrowsers(chance);
    const { users, log } = world;
    const carrier = unreliableCarrier(chance, users.length);
    const travels = { chats: !chance.oneIn(3), sent: chance.oneIn(2) };
    await explained(log, async () => {
      log.push(JSON.stringify(travels));
      for (let step = chance.below(4); step > 0; step--) await world.act();
      const code = await startSync(users[0], carrier.folders[0], travels);
      for (const i of [1, 2]) {
        for (const [name, bytes] of carrier.folders[0].files) carrier.folders[i].files.set(name, bytes);
        await joinSync(users[i], carrier.folders[i], code, `browser ${i}`);
      }
      await users[1].does.changeSettings({ keepTurnsDays: 1 });

      for (let step = 0; step < STEPS; step++) {
        await world.act();
        if (chance.oneIn(10)) world.pass(2 * DAY);
        if (chance.oneIn(30)) carrier.wipe();
        for (const user of chance.shuffled(users).slice(chance.below(3))) {
          const [share, kill] = [chance.below(5), chance.oneIn(4) ? chance.below(12) : undefined];
          log.push(
            `  ${users.indexOf(user)} syncs with ${share}/4 carried${kill === undefined ? '' : `, killed at ${kill}`}`,
          );
          carrier.carry(share);
          await (kill === undefined ? sync(user, { mayDefer: chance.oneIn(3) }) : syncUntilKilled(user, kill));
        }
      }
      const folder = carrier.finish();
      for (const user of users) Object.assign(user.folder, folder);
      await settle(...users);

      const newcomer = await createUser();
      newcomer.now = world.now;
      await joinSync(newcomer, memoryFolder(new Map(folder.files)), code, 'new');
      await world.expectAgreement(newcomer);
      for (const user of travels.chats ? [users[2], newcomer] : [])
        expect(await wordsInChats(user)).toEqual(await wordsInChats(users[0]));
      const text = await textIn(folder, code);
      expect({ inFolder: [...world.forgotten].filter((word) => text.includes(word)) }).toEqual({ inFolder: [] });
      for (const user of users) expect([undefined, 'clocks-differ']).toContain(await troubleOf(user));
    });
  }),
);
