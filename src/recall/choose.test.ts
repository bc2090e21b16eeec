import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { createUser } from '../../test/support/user';
import { choose } from './choose';

async function chosen(chanceOfSafety) {
  const user = await createUser();
  const dangers = range(6).map((n) => `my illness${n} is an allergy to ${`substance${n} `.repeat(25)}`.trim());
  for (const text of [...dangers, 'my style is terse', 'my city is Graz']) await user.add(text);
  const { graph, profile } = await user.engine.context.state();
  const memories = [...graph.memories.all];
  const named = (word) => memories.find(({ text }) => text.includes(word));
  const { items } = choose({
    message: 'where to eat',
    now: memories[0].createdAt,
    settings: profile.settings,
    contextOf: () => undefined,
    amendmentsOf: () => [],
    given: [[named('terse'), { type: 'standing' }]],
    gated: [
      { memory: named('Graz'), chance: 0.9, exact: [] },
      ...memories.filter(({ safety }) => safety).map((memory) => ({ memory, chance: chanceOfSafety, exact: [] })),
    ],
  });
  return { dangers, texts: items.map(({ text }) => text) };
}

it('doubtful safety facts go, but take no room from a standing instruction or a better match', async () => {
  const { dangers, texts } = await chosen(0.2);
  expect(texts.toSorted()).toEqual([...dangers, 'my style is terse', 'my city is Graz'].toSorted());
});

it('likely safety facts fill the block first', async () => {
  const { dangers, texts } = await chosen(0.8);
  expect(texts.toSorted()).toEqual(dangers);
});
