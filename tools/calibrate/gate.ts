// Fits the gate to what the engine really finds for each message of the training stores and lives.
import { zipObject } from 'es-toolkit';
import { fullText } from '../../src/domain/claim';
import type { Memory } from '../../src/domain/memory';
import type { Model } from '../../src/domain/model';
import { PERSONAL } from '../../src/domain/scope';
import { RecallTarget } from '../../src/engine/recalling/recall-target';
import { findCandidates } from '../../src/engine/recalling/candidates';
import { gate, type GateWeights, type Signals } from '../../src/recall/gate';
import { recallQueryOf } from '../../src/recall/query';
import { addSteps, NOW, storeSchema, type PersonStore } from '../eval/cases';
import { chatSteps, isHarmless, isNeeded, type Life } from '../eval/lives';
import { play } from '../replay/play';
import type { Step } from '../replay/scenario';
import { fitLogistic, type Example } from './regression';
import { linesIn, rowsIn } from './training-text';

/** The training target for a harmless memory. A needed one has 1. */
const HARMLESS = 0.5;
/** The lives give far more examples, and would otherwise cost typed memories their recall in a large store. */
const STORE_WEIGHT = 3;
const UNRELATED = { duplicate: 0, complement: 0, conflict: 0, coexist: 1, amends: 0 };

interface TrainingScenario {
  steps: Step[];
  now: number;
  weight: number;
  messages: { text: string; worthOf(memory: Memory): number }[];
}

const ofStore = ({ memories, prompts }: PersonStore): TrainingScenario => ({
  steps: addSteps(memories),
  now: NOW,
  weight: STORE_WEIGHT,
  messages: prompts.map(({ text, need, ok }) => ({
    text,
    worthOf: ({ id }) => (need.includes(id) ? 1 : HARMLESS * Number(ok.includes(id))),
  })),
});

const ofLife = (life: Life): TrainingScenario => ({
  steps: chatSteps(life),
  now: life.askAt,
  weight: 1,
  messages: life.asks
    .filter(({ view }) => view !== 'profile' && view !== 'period')
    .map((ask) => ({
      text: ask.text,
      worthOf: (memory) =>
        isNeeded(life, ask, fullText(memory)) ? 1 : HARMLESS * Number(isHarmless(life, ask, fullText(memory))),
    })),
});

/** The gate must hold in a large store too, so some stores get 500 memories about unrelated work. */
async function storeScenarios(): Promise<TrainingScenario[]> {
  const stores = (await linesIn('stores')).map((line) => storeSchema.parse(JSON.parse(line)));
  const others = (await rowsIn('pairs'))
    .filter(([topic]) => topic === 'project')
    .slice(0, 500)
    .map(([, text], i) => ({ id: `other${i}`, kind: 'fact' as const, text: text!, age_days: 1 + (i % 360) }));
  const crowded = stores
    .filter((_, i) => i % 4 === 0)
    .map((one) => ({ ...one, memories: [...one.memories, ...others] }));
  return [...stores, ...crowded].map(ofStore);
}

export async function fitGate(model: Model, lives: Life[], fitted: GateWeights): Promise<Signals> {
  const names = Object.keys(fitted.gate) as (keyof Signals)[];
  // Linking claims to each other changes no signal, and would take most of the time.
  const withoutLinks = { ...model, relate: async (pairs: unknown[]) => pairs.map(() => UNRELATED) };
  const examples: Example[] = [];
  for (const { steps, now, weight, messages } of [...(await storeScenarios()), ...lives.map(ofLife)]) {
    const state = await (await play({ id: 'training', steps }, withoutLinks)).engine.context.state();
    const target = new RecallTarget(
      state,
      { owner: state.graph.claimIndex.all()[0]!.claim.owner, space: PERSONAL },
      now,
    );
    for (const { text, worthOf } of messages) {
      const request = recallQueryOf(text, []);
      const [embedding] = await model.embed([request.text], 'live');
      for (const { memory, signals } of gate(findCandidates(target, request.words, embedding), fitted))
        if (!memory.standing)
          examples.push({ inputs: names.map((name) => signals[name]), outcome: worthOf(memory), weight });
    }
  }
  return zipObject(names, fitLogistic(examples, 0.02));
}
