// `npm run calibrate`: fits the recall gate to the packed retriever, on the training text.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { zipObject } from 'es-toolkit';
import { PERSONAL } from '../../src/domain/scope';
import { Audience } from '../../src/engine/recalling/audience';
import { candidatesFor } from '../../src/engine/recalling/candidates';
import { gate, type Signals, type Weights } from '../../src/recall/gate';
import current from '../../src/recall/gate-weights.json';
import { requestOf } from '../../src/recall/request';
import { addSteps, crowd, NOW, storeSchema } from '../eval/cases';
import { readJsonLines } from '../json-lines';
import { loadNodeModel } from '../node-model';
import { play } from '../replay/play';
import { withRememberedAnswers } from '../replay/remembered-answers';
import { fitLogistic, type Example } from './regression';

const NAMES = Object.keys(current.gate) as (keyof Signals)[];
// Linking typed memories to each other changes no signal, and would take most of the time.
const UNRELATED = { duplicate: 0, complement: 0, conflict: 0, coexist: 1 };
const model = {
  ...withRememberedAnswers(await loadNodeModel()),
  relate: async (pairs: unknown[]) => pairs.map(() => UNRELATED),
};

async function filesIn(name: string): Promise<URL[]> {
  const folder = new URL(`../../training/text/${name}/`, import.meta.url);
  return (await readdir(folder)).map((file) => new URL(file, folder));
}

/** Tells memories on the topic `project` from a quarter of the others, by their vectors. */
async function fitNarrow(): Promise<number[]> {
  const texts = await Promise.all((await filesIn('pairs')).map((file) => readFile(file, 'utf8')));
  const lines = texts.flatMap((text) => text.trim().split('\n')).map((line) => line.split('\t'));
  const chosen = lines.filter(([topic], i) => topic === 'project' || i % 4 === 0);
  const embeddings = await model.embed(
    chosen.map((line) => line[1]!),
    'bulk',
  );
  return fitLogistic(
    embeddings.map(({ vector }, i) => ({ inputs: [...vector, 1], outcome: Number(chosen[i]![0] === 'project') })),
    0.5,
  );
}

async function fitGate(weights: Weights): Promise<Signals> {
  const stores = (await Promise.all((await filesIn('stores')).map((file) => readJsonLines(file, storeSchema)))).flat();
  // The gate must hold in a large store too. It sees only half of the crowd that the evaluation uses.
  const others = await crowd(500);
  const crowded = stores
    .filter((_, i) => i % 4 === 0)
    .map((store) => ({ ...store, memories: [...store.memories, ...others] }));
  const examples: Example[] = [];
  for (const { id, memories, prompts } of [...stores, ...crowded]) {
    const state = await (await play({ id, steps: addSteps(memories) }, model)).engine.context.state();
    const audience = new Audience(state, { owner: state.ledger.shelf.all()[0]!.claim.owner, space: PERSONAL }, NOW);
    for (const { text, need, ok } of prompts) {
      const request = requestOf(text, []);
      const [embedding] = await model.embed([request.text], 'live');
      for (const { memory, signals } of gate(
        request.words,
        embedding,
        candidatesFor(audience, request.words, embedding),
        weights,
      )) {
        const outcome = need.includes(memory.id) ? 1 : Number(ok.includes(memory.id)) / 2;
        if (memory.topic !== 'answer-style') examples.push({ inputs: NAMES.map((name) => signals[name]), outcome });
      }
    }
  }
  return zipObject(NAMES, fitLogistic(examples, 0.002));
}

const narrow = await fitNarrow();
const weights: Weights = { gate: await fitGate({ ...current, narrow }), narrow };
await writeFile(new URL('../../src/recall/gate-weights.json', import.meta.url), `${JSON.stringify(weights)}\n`);
console.log(weights.gate);
