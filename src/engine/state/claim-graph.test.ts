import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';
import { createMemoryStore } from '../../../tools/memory-store';
import { DAY } from '../../domain/time';
import { buildMemories } from '../../reconcile/build-memories';
import { buildPostings } from '../../search/keywords';
import { ClaimGraph } from './claim-graph';
import { ClaimIndex } from './claim-index';

vi.mock('../../reconcile/build-memories', { spy: true });
vi.setConfig({ testTimeout: 60_000 });

const { versions } = toyModel();
const emptyGraph = async () => new ClaimGraph(await ClaimIndex.load(createMemoryStore(), versions));
const linkTo = (number, relation) => ({ earlier: `c${number}`, similarity: 0.9, relation });

function learned(number, links = [], { chat = `chat${number}`, at = number * DAY } = {}) {
  const source = { chat, turn: 'turn', quote: '', start: 0 };
  const claim = { id: `c${number}`, text: `word${number}`, kind: 'fact', confidence: 0.9, at, owner: '', space: '' };
  return { claim: { ...claim, source }, actions: [], links };
}

describe('many similar claims', () => {
  it.each([
    ['repeat', () => 'my city is Graz'],
    ['replace', (i) => `my city is Town${i}`],
  ])('that %s each other are linked without rebuilding their memories each time', async (_, textOf) => {
    const user = await createUser();
    // The newest chat is read first, so that each claim makes later ones link again.
    for (const i of range(20)) await user.capture(`chat${i}`, [textOf(i)], { at: user.now - (20 - i) * DAY });
    buildMemories.mockClear();
    await user.engine.catchUp();
    expect(await user.rows({ status: 'active' })).toHaveLength(1);
    expect(buildMemories).toHaveBeenCalledOnce();
  });

  it.each([
    ['changes', () => ({}), 19_999],
    ['corrections', (i) => ({ chat: 'one', at: i }), 0],
  ])('make one history of 20,000 %s', async (_, placeOf, versionCount) => {
    const graph = await emptyGraph();
    for (const i of range(20_000)) graph.add(learned(i, i > 0 ? [linkTo(0, 'conflict')] : [], placeOf(i)));
    const current = graph.memories.get('c19999');
    expect(graph.memories.historyOf(current)).toHaveLength(versionCount);
    expect(graph.memories.lineageOf(current)).toHaveLength(20_000);
  });
});

it('knows that a claim is decided, in whatever order claims, links and decisions arrive', async () => {
  const number = fc.nat(5);
  const step = fc.tuple(number, fc.option(number), fc.constantFrom('duplicate', 'conflict', 'coexist', 'pin'));
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
    const graph = await emptyGraph();
    for (const [later, earlier, type] of steps) {
      if (!graph.claimIndex.get(`c${later}`)) graph.add(learned(later));
      const stored = graph.claimIndex.get(`c${later}`);
      if (type === 'pin') graph.update(stored, { actions: [{ type, id: 'pin', at: 9 * DAY }] });
      else graph.relink(stored, { links: earlier !== null && earlier < later ? [linkTo(earlier, type)] : [] });
      for (const one of graph.claimIndex.all())
        expect(graph.isDecided(one)).toBe(graph.memories.get(one.claim.id).pinned);
    }
  });
  await fc.assert(property, { seed: 1 });
});

it('stores the keywords of claims added one by one, and loads all pages', async () => {
  const user = await createUser();
  const change = (work) => user.engine.context.change(({ state }) => work(state.graph));
  await change((graph) => range(2100).forEach((i) => graph.add(learned(i))));
  await change((graph) => graph.add(learned(2100)));
  await change((graph) => (graph.add(learned(2101)), graph.claimIndex.remove('c2050'), graph.add(learned(2102))));
  await change((graph) => graph.add(learned(2103)));
  const [[, { entries }]] = await user.store.list('claims', { lastFirst: true, limit: 1 });
  const [[, { postings }]] = await user.store.list('claimIndexes', { lastFirst: true, limit: 1 });
  expect(postings).toEqual(buildPostings(entries.map(({ claim }) => claim.text)));
  expect((await ClaimIndex.load(user.store, versions)).size).toBe(2103);
});
