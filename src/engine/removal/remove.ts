import { groupBy, uniq } from 'es-toolkit';
import type { Entry, Source } from '../../domain/claim';
import type { Memory } from '../../domain/memory';
import type { Forgotten } from '../../domain/protocol/forgetting';
import { tellingWordsOf } from '../../text/telling-words';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { buryId, fingerprintsOf, withoutForgotten } from '../state/tombstones';
import { scrubSentLog, unquote } from './sent-log';

/** Stops these words from teaching anything again, and unless `keepsWords` blanks them in their messages. */
export async function bury(change: Change, sources: Source[], keepsWords = false): Promise<void> {
  for (const [key, inChat] of Object.entries(groupBy(sources, (source) => source.chat))) {
    const transcript = await change.state.chats.get(key);
    for (const { fingerprint, letters, at } of inChat.map((source) => source.mark)) {
      change.addTombstone(fingerprint, { at: Math.max(change.now, at), range: letters, keepsWords });
    }
    if (!transcript || keepsWords) continue;
    const fingerprints = new Set(inChat.map(({ mark }) => mark.fingerprint));
    const turns = transcript.turns.map((turn) =>
      fingerprintsOf(change.state, turn).some((one) => fingerprints.has(one))
        ? withoutForgotten(change.state, turn)
        : turn,
    );
    await change.saveChat({ ...transcript, turns });
  }
}

/** Removes claims with their vectors, keywords and lines in the sent log. */
export async function discard(change: Change, entries: Entry[], keepsWords = false): Promise<void> {
  change.state.ledger.remove(entries);
  // No older backup may bring them back.
  for (const { claim } of entries)
    buryId(change, 'claim', claim.id, { at: Math.max(change.now, claim.at), keepsWords });
  await bury(
    change,
    entries.flatMap(({ claim }) => claim.source ?? []),
    keepsWords,
  );
  if (keepsWords) return;
  await scrubSentLog(change, entries);
  await unquote(
    change,
    entries.flatMap(({ claim }) => claim.source?.chat ?? []),
  );
}

/** Earlier versions go too: forgetting Porto must not bring back Graz. */
export const lineagesOf = ({ ledger }: State, memories: Memory[]): Entry[] =>
  uniq(memories.flatMap((memory) => ledger.memories.lineageOf(memory))).map((id) => ledger.shelf.get(id)!);

export const forgottenOf = (entries: Entry[]): Forgotten => ({
  words: tellingWordsOf(entries.map(({ claim }) => claim.text)),
});

export async function forget(change: Change, memories: Memory[]): Promise<Forgotten> {
  const entries = lineagesOf(change.state, memories);
  await discard(change, entries);
  return forgottenOf(entries);
}
