// Random operations, each perhaps cut short by a kill, against a model of the store that is a few lists.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { backUp, restore } from '../../test/support/backups';
import { killedAt } from '../../test/support/kills';
import { importChats, inspect } from '../../test/support/planted';
import { createUser } from '../../test/support/user';
import { HOUR } from '../domain/time';

/** Every statement has a subject and a word of its own, so each is one memory until it is gone. */
function createWorld(user) {
  const [chats, typed, forgotten, backups] = [[[], [], []], [], new Set(), []];
  let count = 0;
  const statement = () => {
    const word = `Plant${++count}q`;
    return { id: `m${count}`, word, text: `my thing${count} is ${word}`, reply: `So it is ${word}.`, at: user.now };
  };
  const standing = () => [...chats.flat(), ...typed].filter(({ word }) => !forgotten.has(word));
  const forget = (statements) => statements.forEach(({ word }) => forgotten.add(word));
  const whole = (n) => ({ chatId: `c${n}`, messages: [...chats[n]], title: `On ${chats[n][0]?.word}` });
  const open = (n) => () => user.capture(`c${n}`, chats[n], { title: whole(n).title });
  const unless = (code, request) => request.catch((error) => (error.code === code ? undefined : Promise.reject(error)));

  // Each changes the model, and returns the requests that should change the store alike. They may be made twice.
  const operations = {
    say: (n) => (chats[n].push(statement()), open(n)),
    edit: (n) => (chats[n].splice(-1, 1, statement()), open(n)),
    reopen: open,
    type() {
      const one = statement();
      typed.push(one);
      return () => unless('bad-request', user.does.addMemory({ id: one.id, text: one.text, owner: 'test:me' }));
    },
    send: (n) => () => user.send(`what about ${standing().at(-n)?.text.split(' ')[1]}`, 'elsewhere'),
    import: () => () =>
      importChats(
        user,
        [0, 1, 2].map(whole).filter(({ messages }) => messages.length > 0),
      ),
    backUp: () => async () => void backups.push(await backUp(user)),
    restore: (n) => async () => backups.length > 0 && restore(user, backups[n % backups.length]),
    forgetMemory(n) {
      const one = standing().at(-n);
      if (!one) return async () => {};
      forget([one]);
      return async () => {
        const ids = (await user.rows()).flatMap(({ id, text }) => (text.includes(one.word) ? id : []));
        await user.does.forgetMemories({ ids });
        await user.does.forgetWords({ words: [one.word], spared: [] });
      };
    },
    forgetChat(n) {
      forget(chats[n]);
      return () => unless('chat-not-found', user.does.removeChat({ chat: `test:c${n}`, reach: 'memories' }));
    },
    forgetHour() {
      forget(standing().filter(({ at }) => at >= user.now - HOUR));
      return () => user.does.forgetLastHour({});
    },
  };
  return { operations, standing, forgotten };
}

const step = fc.record({
  name: fc.oneof(
    { weight: 1, arbitrary: fc.constant('say') },
    { weight: 3, arbitrary: fc.constantFrom(...Object.keys(createWorld().operations)) },
  ),
  n: fc.nat(2),
  kill: fc.option(fc.nat(7), { freq: 2 }),
  isLeftUnread: fc.boolean(),
});

async function run(steps) {
  const user = await createUser();
  const { operations, standing, forgotten } = createWorld(user);
  for (const { name, n, kill, isLeftUnread } of steps) {
    user.now += 0.4 * HOUR;
    const requests = operations[name](n);
    if (kill !== null) await killedAt(user, kill, () => requests().then(() => user.engine.catchUp()));
    await requests();
    if (isLeftUnread) continue;
    await user.engine.catchUp();
    const words = (await user.rows()).map(({ text, status }) => `${text.split(' ').at(-1)} ${status}`);
    expect(words.toSorted()).toEqual(
      standing()
        .map(({ word }) => `${word} active`)
        .toSorted(),
    );
  }
  const placesOf = await inspect(user);
  for (const word of forgotten) expect([word, placesOf(word)]).toEqual([word, []]);
  for (const { word } of standing()) expect(placesOf(word)).toContain('backup');
}

it('a seeded run of operations and kills leaves what the model says, and no forgotten word', async () => {
  const steps = fc.array(step, { minLength: 8, maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(steps, run), { seed: 1, numRuns: 40 });
}, 240_000);
