// `npm run calibrate`: fits the recall gate to the packed retriever on training/text/stores.
import { readdir, writeFile } from 'node:fs/promises';
import { PERSONAL } from '../src/domain/scope';
import { Audience } from '../src/engine/recalling/audience';
import { candidatesFor } from '../src/engine/recalling/candidates';
import { gate, type Signals } from '../src/recall/gate';
import weights from '../src/recall/gate-weights.json';
import { requestOf } from '../src/recall/request';
import { addSteps, crowd, NOW, storeSchema } from './eval/cases';
import { readJsonLines } from './json-lines';
import { loadNodeModel } from './node-model';
import { play } from './replay/play';
import { withRememberedAnswers } from './replay/remembered-answers';

const STORES = new URL('../training/text/stores/', import.meta.url);
const NAMES = Object.keys(weights) as (keyof Signals)[];
const [ROUNDS, RATE, SHRINKAGE] = [3000, 0.05, 0.002];

interface Example {
  signals: number[];
  helps: number;
}

async function gatherExamples(): Promise<Example[]> {
  // Linking typed memories to each other changes no signal, and would take most of the time.
  const unrelated = { duplicate: 0, complement: 0, conflict: 0, coexist: 1 };
  const model = {
    ...withRememberedAnswers(await loadNodeModel()),
    relate: async (pairs: unknown[]) => pairs.map(() => unrelated),
  };
  const stores = await Promise.all(
    (await readdir(STORES)).map((file) => readJsonLines(new URL(file, STORES), storeSchema)),
  );
  const examples: Example[] = [];
  for (const [i, { id, memories, prompts }] of stores.flat().entries()) {
    // The gate must hold in a large store too. It sees only half of the crowd that the evaluation uses.
    const others = await crowd([0, 0, 0, 0, 100, 500][i % 6]!);
    const { engine } = await play({ id, steps: addSteps([...memories, ...others]) }, model);
    const state = await engine.context.state();
    const audience = new Audience(state, { owner: state.ledger.shelf.all()[0]!.claim.owner, space: PERSONAL }, NOW);
    for (const { text, need, ok } of prompts) {
      const request = requestOf(text, []);
      const [embedding] = await model.embed([request.text], 'live');
      for (const { memory, signals } of gate(request.words, candidatesFor(audience, request.words, embedding))) {
        if (ok.includes(memory.id) || memory.topic === 'answer-style') continue;
        examples.push({ signals: NAMES.map((name) => signals[name]), helps: Number(need.includes(memory.id)) });
      }
    }
  }
  return examples;
}

/** Logistic regression, by Adam. */
function fit(examples: Example[]): number[] {
  const zeros = (): number[] => NAMES.map(() => 0);
  const [fitted, momentum, spread] = [zeros(), zeros(), zeros()];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = fitted.map((weight) => SHRINKAGE * weight);
    for (const { signals, helps } of examples) {
      const error = 1 / (1 + Math.exp(-signals.reduce((sum, value, i) => sum + value * fitted[i]!, 0))) - helps;
      for (const [i, value] of signals.entries()) slope[i]! += error * value;
    }
    for (const [i, gradient] of slope.entries()) {
      momentum[i] = 0.9 * momentum[i]! + 0.1 * gradient;
      spread[i] = 0.999 * spread[i]! + 0.001 * gradient ** 2;
      fitted[i]! -= (RATE * (1 - round / ROUNDS) * momentum[i]) / (Math.sqrt(spread[i]) + 1e-8);
    }
  }
  return fitted;
}

const fitted = fit(await gatherExamples());
const json = JSON.stringify(Object.fromEntries(NAMES.map((name, i) => [name, Number(fitted[i]!.toFixed(2))])), null, 2);
await writeFile(new URL('../src/recall/gate-weights.json', import.meta.url), `${json}\n`);
console.log(json);
