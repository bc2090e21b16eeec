import type { Answer } from '../replay/play';
import { casesIn, addSteps, crowd, NOW, storeSchema, type PersonStore } from './cases';
import type { Suite } from './suite';

/** `others` memories about unrelated work are added to each person's. */
export const recallSuite = (others: number): Suite<PersonStore> => ({
  cases: casesIn('recall.jsonl', storeSchema),
  steps: async ({ memories, prompts }) => [
    ...addSteps([...memories, ...(await crowd(others))]),
    ...prompts.map(({ id, text }) => ({ do: 'ask' as const, at: NOW, id, text })),
  ],
  judge({ prompts }, { answers, memories }, figures) {
    const textOf = (id: string): string | undefined => memories.find((memory) => memory.id === id)?.text;
    for (const { id, text, need, ok } of prompts) {
      const { memories: chosen, core } = answers[id] as Answer;
      const noise = chosen.filter((one) => !need.includes(one) && !ok.includes(one));
      for (const one of need) {
        const went = [...chosen, ...core].includes(one);
        figures.note('recall', went, !went && `"${text}" lacks "${textOf(one)}"`);
      }
      for (const one of chosen)
        figures.note('precision', !noise.includes(one), noise.includes(one) && `"${text}" got "${textOf(one)}"`);
      if (need.length === 0) figures.note('quiet', noise.length === 0);
      figures.note('core', core.length);
    }
  },
});
