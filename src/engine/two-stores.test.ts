// Random edits, moves, restrictions and forgettings of the same few memories, in two stores that exchange backups.
import { sortBy } from 'es-toolkit';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { backUp, contentsOf, restore } from '../../test/support/backups';
import { inspect } from '../../test/support/planted';
import { widerReader } from '../../test/support/toy-model';
import { createUser, placeOf } from '../../test/support/user';
import { HOUR } from '../domain/time';

const SUBJECTS = ['city', 'pet'];
const wordIn = (text) => /Plant\d+q/.exec(text)[0];
const claimsOf = async (user) => (await contentsOf(user)).claims;

/** Every statement has a word of its own, by which it is followed through both stores. */
function createWorld() {
  const world = {
    said: new Set(),
    forgotten: new Set(),
    neverSent: new Set(),
    editOf: new Map(),
    files: [],
    removals: [],
  };
  const chats = [[], []];
  function statement(subject) {
    const word = `Plant${world.said.size}q`;
    world.said.add(word);
    return `my ${subject} is ${word}`;
  }

  /** The words that went count as forgotten, once `mayGo` has allowed each. With Undo, none may be missing. */
  async function forgetting(user, { undoes }, request, mayGo) {
    const before = await claimsOf(user);
    const { token } = await request();
    if (undoes) await user.does.undo({ token });
    const left = new Set((await claimsOf(user)).map(({ id }) => id));
    const gone = before.filter(({ id }) => !left.has(id));
    expect(gone.filter((claim) => undoes || !mayGo(claim))).toEqual([]);
    const spared = before.filter(({ id }) => left.has(id)).map(({ text }) => wordIn(text));
    for (const { text } of gone) world.forgotten.add(wordIn(text));
    world.removals.push({ gone: gone.map(({ text }) => wordIn(text)), spared });
  }

  const operations = {
    async say(user, { n, side }) {
      chats[side].push({ text: statement(SUBJECTS[n % 2]), at: user.now });
      await user.chat(`c${side}`, chats[side]);
    },
    type: (user, { n }) => user.add(statement(SUBJECTS[n % 2])),
    async edit(user, _, row) {
      const text = statement(row.text.split(' ')[1]);
      world.editOf.set(wordIn(text), wordIn(row.text));
      await user.does.editMemory({ id: row.id, text });
    },
    async move(user, { undoes }, { id, space }) {
      const { token } = await user.does.moveMemories({ ids: [id], space: space ? '' : 'test:p' });
      if (undoes) await user.does.undo({ token });
    },
    async restrict(user, _, { id, text }) {
      await user.does.setSending({ id, rule: 'never' });
      world.neverSent.add(wordIn(text));
    },
    mark: (user, { n }, { id }) => user.does.markMemories({ ids: [id], mark: ['pin', 'archive', 'restore'][n % 3] }),
    send: (user, { n }) => user.send(`what about ${SUBJECTS[n % 2]}`, 'elsewhere'),
    forget(user, step, { id, text, space }) {
      const isKin = (claim) => claim.text.split(' ')[1] === text.split(' ')[1] && claim.space === space;
      return forgetting(user, step, () => user.does.forgetMemories({ ids: [id] }), isKin);
    },
    forgetHour: (user, step) =>
      forgetting(
        user,
        step,
        () => user.does.forgetLastHour({}),
        ({ at }) => at >= user.now - HOUR,
      ),
    forgetWord(user, step, { text }) {
      const isKin = (claim) => claim.text.split(' ')[1] === text.split(' ')[1];
      return forgetting(user, step, () => user.does.forgetWords({ words: [wordIn(text)], spared: [] }), isKin);
    },
    async removeChat(user, step) {
      const chat = `test:c${step.side}`;
      const taught = (await claimsOf(user)).filter(({ text }) =>
        chats[step.side].some((one) => one.text.endsWith(wordIn(text))),
      );
      const isKin = (claim) => taught.some(({ text }) => text.split(' ')[1] === claim.text.split(' ')[1]);
      if (taught.length > 0)
        await forgetting(user, step, () => user.does.removeChat({ chat, reach: 'memories' }), isKin);
    },
    reopen: (user, { n }) => chats[n % 2].length > 0 && user.chat(`c${n % 2}`, chats[n % 2]),
    backUp: async (user) => void world.files.push(await backUp(user)),
    restore: (user, { n }) => world.files.length > 0 && restore(user, world.files[n % world.files.length]),
    exchange: async (user, _, __, other) => restore(user, await backUp(other)),
  };
  return { world, operations };
}

const step = fc.record({
  name: fc.constantFrom('say', 'say', 'exchange', 'exchange', 'edit', ...Object.keys(createWorld().operations)),
  side: fc.nat(1),
  n: fc.nat(5),
  undoes: fc.nat(3).map((n) => n === 3),
});

const stateOf = async (user) =>
  sortBy(await user.rows(), ['id']).map(({ id, text, status, space, sending, pinned }) => [
    id,
    text,
    status,
    space,
    sending,
    pinned,
  ]);

async function run(steps) {
  const users = [await createUser(), await createUser()];
  const { world, operations } = createWorld();
  for (const user of users) await user.does.greet({ place: placeOf('x', { project: { id: 'p' } }), health: 'ok' });
  const opening = ['say', 'exchange'].map((name, side) => ({ name, side, n: 0 }));
  const hours = [];
  for (const one of [...opening, ...steps]) {
    for (const each of users) each.now += 0.7 * HOUR;
    const user = users[one.side];
    const rows = await user.rows();
    const needsRow = ['edit', 'move', 'restrict', 'mark', 'forget', 'forgetWord'].includes(one.name);
    const known = new Set(world.said);
    if (!needsRow || rows.length > 0)
      await operations[one.name](user, one, rows[one.n % rows.length], users[1 - one.side]);
    await user.engine.catchUp();
    // What has once been shown as never to be sent, if only by inheritance, stays so.
    for (const { text, sending } of await user.rows()) if (sending === 'never') world.neverSent.add(wordIn(text));
    // What the other browser heard in a forgotten hour goes too.
    if (one.name === 'forgetHour' && !one.undoes) for (const word of hours.at(-1) ?? []) world.forgotten.add(word);
    hours.push(one.name === 'say' ? [...world.said].filter((word) => !known.has(word)) : []);
  }
  // An edit goes with what it rewrites, unless every store that removed that kept the edit.
  for (const [edit, original] of world.editOf) {
    const removals = world.removals.filter(({ gone }) => gone.includes(original));
    const isSpared = removals.length > 0 && removals.every(({ spared }) => spared.includes(edit));
    if (!world.forgotten.has(original) || isSpared) continue;
    world.forgotten.add(edit);
    world.removals.push({ gone: [edit], spared: [] });
  }

  await restore(users[0], await backUp(users[1]));
  await restore(users[1], await backUp(users[0]));
  const agreed = await stateOf(users[0]);
  expect(await stateOf(users[1])).toEqual(agreed);
  for (const file of world.files) await restore(users[0], file);
  expect(await stateOf(users[0])).toEqual(agreed);
  // All that follows must hold after an upgrade too.
  users[1].restart(widerReader());
  await users[1].engine.catchUp();

  for (const user of users) {
    const placesOf = await inspect(user);
    for (const word of world.forgotten) expect([word, placesOf(word)]).toEqual([word, []]);
    const kept = (await claimsOf(user)).map(({ text }) => wordIn(text));
    expect(kept.toSorted()).toEqual([...world.said].filter((word) => !world.forgotten.has(word)).toSorted());
    const freed = (await user.rows()).filter(
      ({ text, sending }) => sending !== 'never' && world.neverSent.has(wordIn(text)),
    );
    expect(freed).toEqual([]);
    for (const [subject, project] of SUBJECTS.flatMap((one) => [
      [one, 'none'],
      [one, { id: 'p' }],
    ])) {
      const sent = await user.recalled(`what about ${subject}`, undefined, { project });
      expect(sent.filter((text) => world.neverSent.has(wordIn(text)))).toEqual([]);
    }
  }
}

it('two stores agree after one exchange, have lost only what was forgotten, and send nothing restricted', async () => {
  const steps = fc.array(step, { minLength: 6, maxLength: 16, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, run), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 40),
  });
}, 240_000);
