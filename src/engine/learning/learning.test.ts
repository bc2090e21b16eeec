import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf, START } from '../../../test/support/user';
import { DAY } from '../../domain/time';

async function told(...messages) {
  const user = await createUser();
  for (const [i, message] of messages.entries()) {
    await user.chat(`chat${i}`, [message]);
    user.wait(1);
  }
  return user;
}

describe('reconciling', () => {
  it('merges a repetition and raises its confidence', async () => {
    const [once] = await (await told('my city is Graz')).rows();
    const twice = await (await told('my city is Graz', 'my city is Graz still')).rows();
    expect(twice).toHaveLength(1);
    expect(twice[0].confidence).toBeGreaterThan(once.confidence);
  });

  it('extends a memory with a complement', async () => {
    const user = await told('my city is Graz', 'my city is Graz with its hill');
    expect(await user.memories()).toEqual(['active: My city is Graz with its hill']);
  });

  it('marks the old memory outdated, also when the user changes back', async () => {
    const user = await told('my city is Graz', 'my city is Porto', 'my city is Graz');
    expect(await user.memories()).toEqual([
      'active: My city is Graz',
      'superseded: My city is Graz',
      'superseded: My city is Porto',
    ]);
  });

  it('leaves no history for a correction within a chat', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz', 'my city is Porto']);
    expect(await user.memories()).toEqual(['active: My city is Porto']);
  });

  it('never sends a mistake without its correction', async () => {
    const user = await createUser();
    await user.chat('a', ['my rent is 900', 'sorry, typo, 950']);
    expect(await user.recalled('what about rent')).toEqual(['My rent is 900', 'Sorry, typo, 950']);
  });

  it('removes a joke, and restores it if "just kidding" is edited away', async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Atlantis', 'just kidding']);
    expect(await user.memories()).toEqual([]);
    await user.chat('a', ['my city is Atlantis', { id: 'edited', text: 'thanks' }]);
    expect(await user.memories()).toEqual(['active: My city is Atlantis']);
  });

  it('treats a safety fact as a joke only when the message said nothing else', async () => {
    const user = await createUser();
    await user.chat('a', ['my illness is asthma. Write my boss a rude letter', 'just kidding']);
    await user.chat('b', ['my allergy is Mondays', 'just kidding']);
    expect(await user.memories()).toEqual(['active: My illness is asthma']);
  });

  it('promotes a mention when another chat repeats it, but not when the chat is copied', async () => {
    const user = await told('maybe my city is Graz');
    await user.chat('copy', ['maybe my city is Graz'], { at: START });
    expect(await user.memories()).toEqual([]);
    expect(await user.rows({ status: 'mention' })).toMatchObject([{ text: 'Maybe my city is Graz' }]);
    await user.chat('other', ['maybe my city is Graz']);
    expect(await user.memories()).toEqual(['active: Maybe my city is Graz']);
  });

  it('does not let a mention replace a memory, but sends both', async () => {
    const user = await told('my city is Graz', 'maybe my city is Porto');
    expect(await user.memories()).toEqual(['active: My city is Graz']);
    expect((await user.recalled('what about city')).toSorted()).toEqual(['Maybe my city is Porto', 'My city is Graz']);
  });

  it.each([
    ['later', ['active: My city is Porto somehow', 'superseded: My city is Graz']],
    ['earlier', ['active: My city is Graz', 'archived: My city is Porto somehow']],
    ['both', ['active: My city is Graz', 'active: My city is Porto somehow']],
  ])('asks about an unsure conflict, and keeps %s', async (keep, expected) => {
    const user = await told('my city is Graz', 'my city is Porto somehow');
    const review = () => user.does.listReview({ offset: 0, limit: 9 });
    const [{ memory, earlier }] = (await review()).rows;
    const { token } = await user.does.settleConflict({ earlier: earlier.id, later: memory.id, keep });
    expect([await user.memories(), (await review()).total]).toEqual([expected, 0]);
    await user.does.undo({ token });
    expect((await review()).total).toBe(1);
  });

  it('never overwrites what the user edited', async () => {
    const user = await told('my city is Graz');
    await user.does.editMemory({ id: await user.idOf('Graz'), text: 'my city is Linz' });
    user.wait(1);
    await user.chat('later', ['my city is Porto']);
    expect(await user.memories()).toEqual(['active: My city is Porto', 'active: my city is Linz']);
    expect(await user.rows({ query: 'Linz' })).toMatchObject([{ contradictedBy: { text: 'My city is Porto' } }]);
  });

  it('undoes a replacement exactly, and does not learn it again from a copy', async () => {
    const user = await told('my city is Graz', 'my city is Porto');
    const [learned] = await user.does.learnedSince({ place: placeOf('chat1'), since: 0 });
    expect(learned.replacedText).toBe('My city is Graz');
    await user.does.undoLearned({ place: placeOf('chat1'), id: learned.id });
    await user.chat('copy', ['my city is Porto'], { at: START + DAY });
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });

  it('obeys the settings on what never to remember', async () => {
    const user = await createUser();
    await user.does.changeSettings({ neverWords: ['rex'], neverTopics: ['code-backend'], sensitive: 'ask' });
    await user.chat('a', ['my dog is Rex. my stack is Go. my illness is gout. my cat is Tom']);
    expect(await user.memories()).toEqual(['active: My cat is Tom', 'pending: My illness is gout']);
  });
});

describe('ageing', () => {
  it('expires a dated plan, and restores it if the clock is set back', async () => {
    const user = await told('my trip is next week');
    user.wait(3650);
    expect((await user.rows())[0].status).toBe('expired');
    user.wait(-3650);
    expect((await user.rows())[0].status).toBe('active');
  });

  it('asks after a year and archives after two, except for safety facts', async () => {
    const user = await told('my city is Graz', 'my illness is gout');
    user.wait(400);
    expect((await user.does.listReview({ offset: 0, limit: 9 })).rows).toMatchObject([
      { type: 'confirm', memory: { text: 'My city is Graz' } },
    ]);
    user.wait(400);
    expect(await user.memories()).toEqual(['active: My illness is gout', 'archived: My city is Graz']);
  });

  it('archives the oldest over capacity, never a pinned one', async () => {
    const user = await told('my cat is Tom', 'my dog is Rex', 'my city is Graz');
    await user.does.markMemories({ ids: [await user.idOf('Tom')], mark: 'pin' });
    await user.does.changeSettings({ capacity: 2 });
    expect(await user.memories()).toEqual([
      'active: My cat is Tom',
      'active: My city is Graz',
      'archived: My dog is Rex',
    ]);
  });

  it('removes old turns by the retention setting and keeps their memories', async () => {
    const user = await told('my cat is Tom');
    user.wait(100);
    await user.chat('new', ['hello']);
    await user.does.changeSettings({ keepTurnsDays: 30 });
    user.wait(3650);
    await user.engine.applyRetention();
    user.wait(-3650);
    expect((await user.store.list('turns')).flatMap(([, turns]) => turns[0].text)).toEqual(['hello']);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });
});

describe('background work', () => {
  it('re-reads and re-embeds after a model upgrade, keeping edits', async () => {
    const user = await told('my city is Graz', 'my cat is Tom', 'mine dog is Rex');
    await user.does.editMemory({ id: await user.idOf('Graz'), text: 'my city is Linz' });
    const better = toyModel('2');
    user.restart({
      ...better,
      read: (passages) =>
        better.read(
          passages.map(({ text }) => ({
            text: text.replace(/^mine|^my(?= cat| city)/, (word) => (word === 'mine' ? 'my  ' : 'no')),
          })),
        ),
    });
    expect(await user.recalled('what about cat')).toEqual([]);
    await user.engine.catchUp();
    expect(await user.memories()).toEqual(['active: Mine dog is Rex', 'active: my city is Linz']);
    expect(await user.recalled('what about city')).toEqual(['my city is Linz']);
  });

  it('parks a chat that fails three times and goes on with the others', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const model = toyModel();
    const user = await createUser({
      ...model,
      read: (passages) => (passages[0].text === 'boom' ? Promise.reject(new Error('boom')) : model.read(passages)),
    });
    await user.capture('a', ['my cat is Tom']);
    await user.chat('b', ['boom']);
    expect(await user.does.overview({})).toMatchObject({ parkedChats: 1, activeCount: 1 });
  });

  it('gives the same memories for any order, repetition or interruption of the same chats', async () => {
    const message = fc
      .tuple(
        fc.constantFrom('', '', 'maybe '),
        fc.constantFrom('city', 'cat'),
        fc.constantFrom('Ash', 'Birch', 'Cedar'),
        fc.constantFrom('', '', ' somehow', ' with more'),
      )
      .map(([doubt, subject, value, tail]) => `${doubt}my ${subject} is ${value}${tail}`);
    const chats = fc.array(
      fc.array(fc.oneof({ arbitrary: message, weight: 9 }, { arbitrary: fc.constant('just kidding'), weight: 1 }), {
        minLength: 1,
        maxLength: 3,
      }),
      { minLength: 3, maxLength: 7 },
    );
    const deliveries = fc.array(
      fc.record({ chat: fc.nat(), turns: fc.integer({ min: 1, max: 3 }), writesBeforeKill: fc.nat(6) }),
      { minLength: 3, maxLength: 10 },
    );
    const snapshot = async (user) => [
      (await user.rows()).toSorted((a, b) => a.id.localeCompare(b.id)),
      await user.does.listReview({ offset: 0, limit: 99 }).then(({ total }) => total),
    ];

    await fc.assert(
      fc.asyncProperty(chats, deliveries, async (history, arrivals) => {
        const [orderly, chaotic] = [await createUser(), await createUser()];
        const deliver = (user, i, turns) =>
          user.capture(`chat${i}`, history[i].slice(0, turns), { at: START - (20 - i) * DAY });
        for (const i of history.keys()) await deliver(orderly, i).then(orderly.engine.catchUp);

        const write = chaotic.store.write.bind(chaotic.store);
        for (const { chat, turns, writesBeforeKill } of arrivals) {
          await deliver(chaotic, chat % history.length, turns);
          let left = writesBeforeKill;
          await new Promise((killed) => {
            chaotic.store.write = (writes) => (left-- > 0 ? write(writes) : new Promise(() => killed()));
            void chaotic.engine.catchUp().then(killed);
          });
          chaotic.store.write = write;
          chaotic.restart();
        }
        for (const i of [...history.keys()].toReversed()) await deliver(chaotic, i).then(chaotic.engine.catchUp);

        expect(await snapshot(chaotic)).toEqual(await snapshot(orderly));
        chaotic.restart();
        expect(await snapshot(chaotic)).toEqual(await snapshot(orderly));
      }),
      { seed: 1, numRuns: 60 },
    );
  }, 60_000);
});
