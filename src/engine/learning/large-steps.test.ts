import fc from 'fast-check';
import { range } from 'es-toolkit';
import pLimit from 'p-limit';
import { expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, START } from '../../../test/support/user';
import { DAY } from '../../domain/time';

const onGpu = (model = toyModel()) => ({ ...model, prefersLargeBatches: () => true });

async function learnAll(model, chats) {
  const user = await createUser(model);
  for (const [i, messages] of chats.entries()) await user.capture(`chat${i}`, messages, { at: START - (30 - i) * DAY });
  await user.engine.catchUp();
  return user;
}

/** The most calls of each kind that waited for the model at one time. */
async function mostWaiting(model) {
  const most = { read: 0, relate: 0 };
  const slow = (method) => {
    const queue = pLimit(1);
    return (items) => {
      const result = queue(() => new Promise((resolve) => setTimeout(resolve, 5, model[method](items))));
      most[method] = Math.max(most[method], queue.activeCount + queue.pendingCount);
      return result;
    };
  };
  const chats = range(6).map((i) => [`my city is Town${i}`]);
  await learnAll({ ...model, read: slow('read'), relate: slow('relate') }, chats);
  return most;
}

it('works on several chats and claims at once only if the model prefers that', async () => {
  expect(await mostWaiting(toyModel())).toEqual({ read: 1, relate: 1 });
  expect(await mostWaiting(onGpu())).toEqual({ read: 6, relate: 5 });
});

it('gives the same memories and links in large steps as in small ones', async () => {
  const statement = fc
    .tuple(
      fc.constantFrom('', '', 'maybe '),
      fc.constantFrom('city', 'cat'),
      fc.constantFrom('Ash', 'Birch', 'Cedar'),
      fc.constantFrom('', '', ' somehow', ' with more'),
    )
    .map(([doubt, subject, value, tail]) => `${doubt}my ${subject} is ${value}${tail}`);
  const message = fc.oneof({ arbitrary: statement, weight: 9 }, { arbitrary: fc.constant('just kidding'), weight: 1 });
  const chats = fc.array(fc.array(message, { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 20 });
  async function learned(model, history) {
    const user = await learnAll(model, history);
    const { graph } = await user.engine.context.state();
    return [
      await user.memories(),
      Object.fromEntries(graph.claimIndex.all().map(({ claim, links }) => [claim.id, links])),
    ];
  }
  await fc.assert(
    fc.asyncProperty(chats, async (history) => {
      expect(await learned(onGpu(), history)).toEqual(await learned(toyModel(), history));
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('links the other claims when one in a large step crashes the model', async () => {
  const toy = toyModel();
  const relate = (pairs) =>
    pairs.some(([, later]) => later.includes('Boom')) ? Promise.reject(new Error('boom')) : toy.relate(pairs);
  const user = await createUser(onGpu({ ...toy, relate }));
  for (const [i, text] of ['my cat is Tom', 'my city is Graz', 'my cat is Boom', 'my city is Porto'].entries())
    await user.capture(`chat${i}`, [text], { at: START - (9 - i) * DAY });
  await expect(user.engine.catchUp()).rejects.toThrow('boom');
  expect(await user.memories()).toEqual([
    'active: My cat is Tom',
    'active: My city is Porto',
    'superseded: My city is Graz',
  ]);
});
