import { pick, uniq } from 'es-toolkit';
import { quotationsOf, type Kind } from '../../src/domain/claim';
import type { Status } from '../../src/domain/memory';
import type { Model } from '../../src/domain/model';
import type { Place } from '../../src/domain/protocol/page';
import { Refusal } from '../../src/domain/refusal';
import { idWithinSite } from '../../src/domain/scope';
import { createEngine, type Engine } from '../../src/engine/engine';
import { scopeOf } from '../../src/engine/state/scopes';
import { shownContext } from '../../src/engine/state/claim-context';
import { statusOf } from '../../src/engine/state/state';
import { renderBlock } from '../../src/text/block';
import { isSensitiveMemory } from '../../src/text/sensitive';
import { createMemoryStore } from '../memory-store';
import { filesAt, importFiles, type ImportAnswer } from './import-files';
import type { Scenario, Step } from './scenario';

const PATIENCE_MS = 30_000;

export interface Answer {
  block: string;
  memories: string[];
  core: string[];
}

export interface Result {
  id: string;
  memories: {
    id: string;
    kind: Kind;
    /** All the words that it would send, and the user's statement alone. */
    text: string;
    own: string;
    status: Exclude<Status, 'mention'>;
    mention: boolean;
    sensitive: boolean;
    chats: string[];
  }[];
  answers: Record<string, Answer | ImportAnswer | { turns: string[] }>;
}

const placeOf = ({ owner = 'me', space }: { owner?: string; space?: string }): Place => ({
  site: 'replay',
  account: owner,
  project: space ? { id: space } : 'none',
});

async function memoriesOf({ context }: Engine): Promise<Result['memories']> {
  const state = await context.state();
  return [...state.graph.memories.all].map((memory) => {
    const status = statusOf(state, memory, context.clock());
    return {
      ...pick(memory, ['id', 'kind', 'mention']),
      sensitive: isSensitiveMemory(memory),
      text: quotationsOf({ text: memory.text, context: shownContext(state, memory) }).join(' '),
      own: memory.text,
      status: status === 'mention' ? 'pending' : status,
      chats: uniq(memory.claims.flatMap(({ source }) => (source ? idWithinSite(source.chat) : []))),
    };
  });
}

async function take(engine: Engine, step: Step): Promise<Result['answers'][string] | void> {
  const { handlers } = engine;
  switch (step.do) {
    case 'chat': {
      const place = { ...placeOf(step), chatId: step.id };
      const turns = step.turns.map((turn) => ({ ...turn, at: step.at }));
      return handlers.capture({ place, url: '', title: '', turns, from: 'tree', seenAt: step.at });
    }
    case 'add':
      return void (await handlers.addMemory({
        id: step.id,
        kind: step.kind,
        text: step.text,
        ...scopeOf(placeOf(step)),
      }));
    case 'forget': {
      const current = (await memoriesOf(engine)).filter(({ status }) => status === 'active' || status === 'pending');
      return void (await handlers.forgetMemories({
        ids: current.filter(({ text }) => text.includes(step.text)).map(({ id }) => id),
      }));
    }
    case 'search': {
      const { rows } = await handlers.searchChats({ query: step.text, offset: 0, limit: step.limit });
      return { turns: rows.map(({ id }) => id) };
    }
    case 'import':
      return importFiles(engine, filesAt(step.file));
    case 'ask': {
      // A page greets before it asks, and the first account to do so takes over what was imported before.
      if ((await engine.context.state()).profile.owners.length === 0) {
        await handlers.greet({ place: placeOf({ owner: step.owner }), health: 'ok' });
        await engine.catchUp();
      }
      const { items } = await handlers.recall({ place: placeOf(step), draft: step.text, patienceMs: PATIENCE_MS });
      const { memories } = (await engine.context.state()).graph;
      const idsOf = (core: boolean): string[] =>
        items.filter((item) => item.core === core).map(({ id }) => memories.get(id).id);
      return { block: renderBlock(items, step.text), memories: idsOf(false), core: idsOf(true) };
    }
  }
}

/** Plays a scenario on the shipped engine, from an empty store with default settings. */
export async function play({ id, steps }: Scenario, model: Model): Promise<Result & { engine: Engine }> {
  let now = steps[0]?.at ?? 0;
  const engine = createEngine({ store: createMemoryStore(), model, clock: () => now });
  await engine.handlers.changeSettings({ consented: true });
  const answers: Result['answers'] = {};
  for (const [i, step] of steps.entries()) {
    now = step.at;
    try {
      const answer = await take(engine, step);
      if (answer && 'id' in step) answers[step.id] = answer;
    } catch (error) {
      // The user would be told, and would carry on.
      if (!(error instanceof Refusal)) throw error;
      console.error(`${id}, step ${i + 1}: ${error.message}`);
    }
    if (step.do !== 'add' || steps[i + 1]?.do !== 'add') await engine.catchUp();
  }
  if (await engine.isStuck()) throw new Error(`${id}: a chat could not be read.`);
  return { id, memories: await memoriesOf(engine), answers, engine };
}
