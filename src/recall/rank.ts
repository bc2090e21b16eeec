import type { Kind } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { DAY } from '../domain/time';
import { isDueForConfirmation, lastActiveAt } from '../reconcile/ageing';
import type { Gated } from './gate';

const DAILY_DECAY = { decision: 0.01, preference: 0.003, fact: 0.002, temporary: 0.05 };
const SUITED: [Kind, RegExp][] = [
  ['decision', /\b(?:why did|decid\w+|cho[os]+e|architecture|design|implement|deploy)\b|为什么|决定|方案|架构/i],
  ['preference', /\b(?:recommend|suggest|ideas?|pick|write|draft|plan)\b|推荐|建议|写|安排/i],
];

const suitedKind = (message: string): Kind => SUITED.find(([, words]) => words.test(message))?.[0] ?? 'fact';

/** Each "not now" of the last month takes a fifth off the chance, down to half. */
export function afterFeedback({ chance, memory }: Gated, now: number): number {
  const declined = memory.declinedAt.filter((at) => now - at < 30 * DAY && at > (memory.usedAt ?? 0)).length;
  return chance * Math.max(0.5, 0.8 ** declined);
}

function recency(memory: Memory, now: number): number {
  const days = Math.max(0, now - lastActiveAt(memory)) / DAY;
  return Math.exp(-DAILY_DECAY[memory.validUntil ? 'temporary' : memory.kind] * days);
}

/** Best first. Recency and use only order the memories that passed the gate. */
export function rank(passed: Gated[], message: string, now: number): Gated[] {
  const kind = suitedKind(message);
  const scoreOf = (gated: Gated): number => {
    const { memory } = gated;
    const fit = (Number(memory.kind === kind) + memory.confidence) / 2;
    const score =
      0.8 * afterFeedback(gated, now) +
      0.05 * recency(memory, now) +
      (0.1 * memory.uses) / (memory.uses + 3) +
      0.05 * fit;
    return isDueForConfirmation(memory, now) ? 0.85 * score : score;
  };
  return passed.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}
