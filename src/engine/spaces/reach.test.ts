import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

const ACCOUNTS = ['ann', 'bob', 'cy'];
const SPACES = ['none', 'unknown', 'P', 'Q'];
const [account, space] = [fc.constantFrom(...ACCOUNTS), fc.constantFrom(...SPACES)];
const step = fc.record({
  type: fc.constantFrom('say', 'say', 'say', 'pin', 'link', 'unlink', 'isolate', 'file', 'erase', 'restart'),
  account,
  other: account,
  space,
});

const isProject = (name) => name !== 'none' && name !== 'unknown';
const whereIs = ({ account: name, space: where }) => ({
  account: name,
  project: isProject(where) ? { id: name + where } : where,
});
const scopeAt = ({ account: name, space: where }) => ({
  owner: `test:${name}`,
  space: { none: '', unknown: 'unsorted' }[where] ?? `test:${name}${where}`,
});

/**
 * A model of the rules, independent of the engine. Each statement has a unique subject, so it can be traced anywhere.
 */
class World {
  said = [];
  group = Object.fromEntries(ACCOUNTS.map((name) => [name, Symbol()]));
  isolated = new Set();

  reaches(from, to) {
    if (!from || from.space === 'unknown') return false;
    if (isProject(from.space)) return from.account === to.account && from.space === to.space;
    const mayBeIn = to.space === 'unknown' ? SPACES : [to.space];
    const isIsolated = mayBeIn.some((name) => this.isolated.has(to.account + name));
    return !isIsolated && this.group[from.account] === this.group[to.account];
  }
}

async function play(user, world, one) {
  const { owner, space: id } = scopeAt(one);
  const last = world.said.findLast(({ memory }) => memory);
  const isHere = (at) => at?.account === one.account && at.space === one.space;
  await user.does.greet({ place: placeOf(undefined, whereIs(one)), health: 'ok' });
  if (one.type === 'say') {
    const subject = `thing${world.said.length}x`;
    await user.chat(subject, [`my ${subject} is here`], whereIs(one));
    world.said.push({ subject, chat: one, memory: one });
  } else if (one.type === 'pin' && last) {
    await user.does.markMemories({ ids: [await user.idOf(last.subject)], mark: 'pin' });
  } else if (one.type === 'link') {
    await user.does.linkAccounts({ owner, other: `test:${one.other}` });
    const joined = world.group[one.other];
    for (const name of ACCOUNTS) if (world.group[name] === joined) world.group[name] = world.group[one.account];
  } else if (one.type === 'unlink') {
    await user.does.unlinkAccount({ owner });
    world.group[one.account] = Symbol();
  } else if (one.type === 'isolate' && isProject(one.space)) {
    await user.does.changeSpace({ space: id, isolated: true });
    world.isolated.add(one.account + one.space);
  } else if (one.type === 'file' && last?.memory.account === one.account && one.space !== 'unknown') {
    await user.does.moveMemories({ ids: [await user.idOf(last.subject)], space: id });
    last.memory = one;
  } else if (one.type === 'erase') {
    await user.does.eraseScope({ owner, space: id });
    for (const said of world.said) {
      if (isHere(said.chat) || isHere(said.memory)) said.chat = undefined;
      if (isHere(said.memory)) said.memory = undefined;
    }
  } else user.restart();
  await user.engine.catchUp();
  user.wait(1);
}

/** The subjects that a place gets but should not, and those that it should get but does not. */
async function faultsAt(user, world, to, chatId) {
  const place = placeOf(chatId, whereIs(to));
  const saidIn = (items) => world.said.filter(({ subject }) => JSON.stringify(items).includes(subject));
  const [sent, quoted] = [saidIn(await user.does.pick({ place, query: '' })), []];
  const missed = [];
  for (const said of world.said) {
    const recalled = saidIn(await user.recalled(`what about ${said.subject}`, chatId, whereIs(to)));
    if (world.reaches(said.memory, to) && !recalled.includes(said)) missed.push(said);
    sent.push(...recalled);
    quoted.push(...saidIn(await user.does.pickExcerpts({ place, query: said.subject })));
  }
  const leaked = [
    ...sent.filter(({ memory }) => !world.reaches(memory, to)),
    ...quoted.filter(({ chat, memory = chat }) => !world.reaches(chat, to) || !world.reaches(memory, to)),
  ];
  return { leaked, missed };
}

const PLACES = ACCOUNTS.flatMap((name) => SPACES.map((where) => ({ account: name, space: where })));

it('nothing leaks across accounts or projects, on a first message or a later one', { timeout: 120_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 18 }), async (steps) => {
      const [user, world] = [await createUser(), new World()];
      for (const name of ACCOUNTS)
        await user.does.greet({ place: placeOf(undefined, { account: name }), health: 'ok' });
      for (const one of steps) await play(user, world, one);
      for (const to of PLACES)
        for (const chatId of [undefined, 'later'])
          expect(await faultsAt(user, world, to, chatId)).toEqual({ leaked: [], missed: [] });
    }),
    { seed: 1, numRuns: 25 },
  );
});
