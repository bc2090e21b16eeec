// What tombstones cover, also when they were made by another store under another key.
import { uniq } from 'es-toolkit';
import type { Chat, Pause, Turn } from '../../domain/chat';
import { hintOf, stillApplies, WHOLE_MESSAGE, type Restoration, type Tombstone } from '../../domain/tombstone';
import type { Profile } from '../../store/tables';
import { keyedHash } from '../../text/hash';
import { blankLetters, lettersOf } from '../../text/letters';
import { overlaps, type Range } from '../../text/range';
import type { Source } from '../../domain/claim';
import { isPausedAt } from './pauses';
import type { State } from './state';
import { PERIODS } from './tombstone-table';
import { withheld } from './withheld';

/** This store's key first, then the keys of every store whose backup was restored here. */
export const hashKeysOf = ({ hashKey, otherKeys = [] }: Profile): Uint8Array[] => [hashKey, ...otherKeys];

/** A cache, because a merge asks several times for each turn. */
const known = new WeakMap<Turn, { otherKeys: Uint8Array[]; fingerprints: string[] }>();

/** Fingerprints cannot be computed from blanked text, so blanking saves them as the turn's `aliases`. */
export function fingerprintsOf({ profile }: State, turn: Turn): string[] {
  const { fingerprint, aliases = [], text } = turn;
  const { otherKeys } = profile;
  if (!otherKeys?.length || !text) return uniq([fingerprint, ...aliases]);
  if (known.get(turn)?.otherKeys !== otherKeys) {
    const letters = lettersOf(text);
    const hashes = hashKeysOf(profile).map((key) => keyedHash(key, letters));
    known.set(turn, { otherKeys, fingerprints: uniq([fingerprint, ...aliases, ...hashes]) });
  }
  return known.get(turn)!.fingerprints;
}

/**
 * What a tombstone can name by id. `sent` is the sent log of a chat or a scope, or one row; `quotes` are a row's
 * excerpts. `rows` are the provisional turns of a chat.
 */
type Subject = 'claim' | 'action' | 'chat' | 'sent' | 'quotes' | 'rows' | 'share';

export function addTombstone({ profile, tombstones }: State, subject: Subject, id: string, tombstone: Tombstone): void {
  tombstones.add(keyedHash(profile.hashKey, `${subject}/${id}`), { ...tombstone, hint: hintOf(id) });
}

export const tombstonesOnId = ({ profile, tombstones }: State, subject: Subject, id: string): Tombstone[] =>
  tombstones.size === 0 ? [] : hashKeysOf(profile).flatMap((key) => tombstones.get(keyedHash(key, `${subject}/${id}`)));

export const covers = ({ from = -Infinity, at, exceptAt }: Tombstone, saidAt: number): boolean =>
  from <= saidAt && saidAt <= at && !exceptAt?.includes(saidAt);

/**
 * Returns 0 if the turn's time is only a guess, as for an old row or an imported line. It then never counts as newly
 * said.
 */
export const knownTimeOf = (turn?: Turn): number =>
  !turn || (turn.provisional && !turn.isTimed) || turn.listed ? 0 : turn.at;

type MessageTombstone = Tombstone & { range: Range };

const onMessage = ({ tombstones }: State, fingerprint: string): MessageTombstone[] =>
  tombstones.get(fingerprint) as MessageTombstone[];

/** The tombstones on the parts of a message that were forgotten or undone. */
export const tombstonesOn = (state: State, turn: Turn): MessageTombstone[] =>
  (state.tombstones.size > 0 ? fingerprintsOf(state, turn) : [])
    .flatMap((fingerprint) => onMessage(state, fingerprint))
    .filter((tombstone) => covers(tombstone, knownTimeOf(turn)) && !tombstone.exceptAt?.includes(turn.at))
    .filter(stillApplies(turn.restored));

/** The tombstones on a claim's words, even when its chat is no longer stored. */
export const tombstonesOnMark = (
  state: State,
  { fingerprint, at, letters, restored }: Source['mark'],
): MessageTombstone[] =>
  onMessage(state, fingerprint)
    .filter((tombstone) => covers(tombstone, at) && overlaps(tombstone.range, letters))
    .filter(stillApplies(restored));

/** The periods in which this chat stores nothing: a forgotten hour, or everything before the chat was forgotten. */
export const forgottenPeriods = (state: State, chat: string, restored?: Restoration): Pause[] =>
  [...state.tombstones.get(PERIODS), ...tombstonesOnId(state, 'chat', chat)]
    .filter(stillApplies(restored))
    .map(({ from = 0, at }) => ({
      from,
      until: at + 1,
    }));

/** Whether the whole chat is paused or forgotten, from its first turn to its last. */
export function isExcluded(state: State, { key, pauses, updatedAt }: Chat): boolean {
  const gaps = [...pauses, ...forgottenPeriods(state, key)];
  return isPausedAt(gaps, 0) && isPausedAt(gaps, updatedAt);
}

/** Removing a chat blocks copies of it that arrive later, but not a copy that is stored already. */
export const appliesToStoredChat =
  (chat?: string) =>
  ({ only }: Tombstone): boolean =>
    !chat || !only || only.includes(chat);

/** `storedIn` is the turn's chat, if the turn is stored already. */
export function withoutForgotten(state: State, turn: Turn, storedIn?: string): Turn {
  const ranges = tombstonesOn(state, turn)
    .filter(appliesToStoredChat(storedIn))
    .flatMap(({ range, keepsWords }) => (keepsWords ? [] : range));
  if (turn.role === 'user' && ranges.some(({ end }) => end === WHOLE_MESSAGE.end)) return withheld(turn);
  const text = ranges.length > 0 ? blankLetters(turn.text, ranges) : turn.text;
  return text === turn.text ? turn : { ...turn, text, aliases: fingerprintsOf(state, turn).slice(1) };
}
