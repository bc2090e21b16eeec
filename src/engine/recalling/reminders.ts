import type { RecallItem } from '../../domain/recall';
import { createBlockSizer } from '../../recall/block-size';
import { wordsOf } from '../../text/terms';
import { chatNotesOf } from '../history/notes';
import { quotedId } from '../state/quoted-ids';
import type { RecallTarget } from './recall-target';

const MAX_REMINDERS = 2;

/** Adds the chat notes that match the draft and that the assistant may no longer see, as far as the budget allows. */
export function withReminders(target: RecallTarget, draft: string, recalled: RecallItem[]): RecallItem[] {
  const { state, transcript } = target;
  if (!transcript?.turns[0] || target.isTurnVisible(transcript.turns[0].id)) return recalled;
  const { budget, mode } = state.profile.settings;
  const typed = wordsOf(draft.slice(0, 3000));
  const matching = chatNotesOf(state, transcript)
    // The gate has already decided about a note that is also a memory.
    .filter(({ claims, index }) => claims.length === 0 && !target.isTurnVisible(transcript.turns[index]!.id))
    .map(({ text, index }) => {
      const own = wordsOf(text);
      const shared = [...own].filter((term) => typed.has(term)).length;
      const id = quotedId(transcript.chat.key, transcript.turns[index]!.id + text);
      return { id, text, shared, share: shared / own.size };
    })
    .filter(({ id, shared, share }) => (share >= 1 / 3 || (shared >= 2 && share >= 1 / 5)) && !target.wasSent(id))
    .toSorted((a, b) => b.share - a.share);
  const tokensOf = createBlockSizer(draft);
  return matching.slice(0, MAX_REMINDERS).reduce((items, { id, text }) => {
    const why = { type: 'reminder' } as const;
    const more = [...items, { id, kind: 'note', text, unsure: false, core: false, ask: mode === 'ask', why } as const];
    return tokensOf(more.filter((item) => item.why.type !== 'pinned')) <= budget ? more : items;
  }, recalled);
}
