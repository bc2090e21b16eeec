import type { ShownContext } from '../domain/claim';
import type { Memory } from '../domain/memory';
import type { RecallItem, RecallReason } from '../domain/recall';
import { isShared } from '../domain/scope';
import type { Settings } from '../domain/settings';
import { isDueForConfirmation } from '../reconcile/ageing';
import { dayOf } from '../text/dates';
import { isSensitiveMemory } from '../text/sensitive';
import { sentencesOf } from '../text/sentences';
import { termsOf } from '../text/terms';

const SENT_WHOLE_UP_TO = 320;

/** Shortens a long memory to its first sentence and the two sentences that share most terms with the message. */
function relevantPart(text: string, message: string): string {
  if (text.length <= SENT_WHOLE_UP_TO) return text;
  const wanted = new Set(termsOf(message));
  const sentences = sentencesOf(text).map((words, i) => ({
    words,
    i,
    shared: termsOf(words).filter((term) => wanted.has(term)).length,
  }));
  const best = sentences
    .slice(1)
    .filter(({ shared }) => shared > 0)
    .toSorted((a, b) => b.shared - a.shared)
    .slice(0, 2);
  // With no term in common, the relevant part is unknown.
  return best.length === 0
    ? text
    : sentences
        .filter((sentence) => sentence.i === 0 || best.includes(sentence))
        .map(({ words }) => words)
        .join(' ');
}

export interface RecallInput {
  message: string;
  now: number;
  settings: Settings;
  contextOf(memory: Memory): ShownContext | undefined;
}

export function itemOf(
  memory: Memory,
  why: RecallReason,
  { message, now, settings, contextOf }: RecallInput,
): RecallItem {
  const core = why.type === 'pinned' || why.type === 'standing' || why.type === 'project';
  const { at, undated } = memory.claims.at(-1)!;
  return {
    id: memory.lead,
    kind: memory.kind,
    text: core ? memory.text : relevantPart(memory.text, message),
    context: contextOf(memory),
    mention: memory.mention,
    date: undated ? undefined : dayOf(at),
    period: memory.period?.label,
    at,
    unsure: isDueForConfirmation(memory, now),
    shared: isShared(memory.space),
    sensitive: isSensitiveMemory(memory),
    safety: memory.safety,
    core,
    ask: why.type !== 'by-hand' && (memory.sending === 'ask' || settings.mode === 'ask'),
    why,
  };
}
