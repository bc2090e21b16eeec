// A chat's notes are built from its turns and claims whenever they are needed, so they follow every edit.
import { groupBy, memoize, uniqBy } from 'es-toolkit';
import { kindsTakenBack } from '../../distil/taking-back';
import {
  chooseGoal,
  goalCandidatesIn,
  noteSentencesIn,
  type NoteSentence,
  type NoteSentenceKind,
} from '../../distil/note-sentences';
import type { Turn } from '../../domain/chat';
import { MENTIONED, quotationsOf, type Claim } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Memory } from '../../domain/memory';
import { NOTE_KINDS, type ChatNote } from '../../domain/notes';
import { inLetters } from '../../text/letters';
import { renderHandover } from '../../text/markdown-notes';
import { overlaps, slice, type Range } from '../../text/range';
import { shorten } from '../../text/sentences';
import { termsOf, wordsOf } from '../../text/terms';
import type { Transcript } from '../state/chats';
import { shownContext } from '../state/claim-context';
import type { State } from '../state/state';
import { tombstonesOn } from '../state/tombstones';
import { mayBeQuoted } from './quoting';

const MAX_PER_KIND = 20;
/** A later note replaces or settles an earlier one if it repeats this share of its words. */
const MIN_OVERLAP = { replaces: 0.6, settles: 0.3 };
const CUE_TERMS = new Set(
  termsOf(
    'still need decide sure yet whether must use go let later first second third option 还需要 还没想好 决定 确定 必须 回头再',
  ),
);

type Candidate = Omit<ChatNote, 'kind'> & { kind: NoteSentenceKind };

/** Caches by turn, because a long chat's notes are built at every recall. A turn is never changed in place. */
function cachedByTurn<Found>(read: (text: string) => Found): (turn: Turn) => Found {
  const known = new WeakMap<Turn, Found>();
  return (turn) => (known.has(turn) ? known : known.set(turn, read(turn.text))).get(turn)!;
}
const [pointsOf, goalsOf] = [cachedByTurn(noteSentencesIn), cachedByTurn(goalCandidatesIn)];

const rangeOf = ({ source }: Claim): Range => ({ start: source!.start, end: source!.start + source!.quote.length });

function kindOf({ kind, mention, confidence, safety }: Memory): NoteSentenceKind | undefined {
  if (mention) return kind === 'decision' && confidence >= MENTIONED ? 'open' : undefined;
  if (kind === 'decision') return 'decision';
  return kind === 'preference' || safety ? 'constraint' : undefined;
}

function candidatesIn(state: State, turn: Turn, index: number, claims: Claim[], points: NoteSentence[]): Candidate[] {
  const { memories } = state.graph;
  const currentMemoryOf = ({ id }: Claim): Memory | undefined => {
    const memory = memories.find(id);
    return memory && ['active', 'mention'].includes(memory.status) && !memory.corrected.includes(id)
      ? memory
      : undefined;
  };
  const cueIn = (claim: Claim): NoteSentenceKind | undefined =>
    points.find((point) => point.kind !== 'goal' && overlaps(point, rangeOf(claim)))?.kind;
  // A mention may quote several points. Each point then gets its own note instead.
  const isReplacedByPoints = (claim: Claim): boolean => Boolean(currentMemoryOf(claim)?.mention && cueIn(claim));
  const learned = claims.flatMap((claim) => {
    const [memory, cued] = [currentMemoryOf(claim), cueIn(claim)];
    const kind = memory && (cued === 'open' || cued === 'decision' ? cued : (kindOf(memory) ?? cued));
    if (!kind || isReplacedByPoints(claim)) return [];
    const text = quotationsOf({
      text: memory.text,
      context: { assistant: shownContext(state, memory)?.assistant },
    }).join(' → ');
    return { kind, text, index, claims: [claim.id] };
  });
  // If a memory was learned from a point, use the memory, because it follows edits and replacements.
  const unlearned = points.flatMap(({ kind, ...range }) => {
    const overlapping = claims.filter((claim) => overlaps(range, rangeOf(claim)));
    const text = shorten(slice(turn.text, range).replace(/^[-*•] +/, ''), LIMITS.learnedCharacters);
    // "Let's go with the second" means nothing without its context.
    return kind === 'goal' ||
      (overlapping.every(isReplacedByPoints) && (kind !== 'decision' || topicTermsOf(text).size > 0))
      ? { kind, text, index, claims: overlapping.map(({ id }) => id) }
      : [];
  });
  return [...unlearned, ...learned];
}

/** Numbers are left out, so that a note with a new number replaces the one with the old number. */
const topicTermsOf = (text: string): Set<string> =>
  new Set([...wordsOf(text)].filter((term) => !CUE_TERMS.has(term) && !/^\d/.test(term)));

function withoutOutdated(candidates: Candidate[]): ChatNote[] {
  const topicTerms = memoize(topicTermsOf);
  const outdates = (later: Candidate, note: Candidate): boolean => {
    if (later.index <= note.index) return false;
    if (note.kind === 'goal') return later.kind === 'goal';
    const settles = note.kind === 'open' && (later.kind === 'done' || later.kind === 'decision');
    // Linking has already decided whether one memory replaces another.
    if (!settles && (later.kind !== note.kind || (note.claims.length > 0 && later.claims.length > 0))) return false;
    const [own, other] = [topicTerms(note.text), topicTerms(later.text)];
    const shared = [...own].filter((term) => other.has(term)).length;
    return shared > 0 && shared >= own.size * (settles ? MIN_OVERLAP.settles : MIN_OVERLAP.replaces);
  };
  // Search forwards from the note, because its replacement usually follows soon and a long chat has thousands of notes.
  const isOutdated = (position: number): boolean => {
    for (let next = position + 1; next < candidates.length; next++)
      if (outdates(candidates[next]!, candidates[position]!)) return true;
    return false;
  };
  return NOTE_KINDS.flatMap((kind) => {
    const kept: ChatNote[] = [];
    for (let position = candidates.length - 1; position >= 0 && kept.length < MAX_PER_KIND; position--)
      if (candidates[position]!.kind === kind && !isOutdated(position))
        kept.unshift({ ...candidates[position]!, kind });
    return kept;
  });
}

/** By kind, then in the order in which they were said. */
export function chatNotesOf(state: State, { chat, turns }: Transcript): ChatNote[] {
  const claimsByTurn = groupBy(
    state.graph.fromChat(chat.key).map(({ claim }) => claim),
    ({ source }) => `turn ${source!.turn}`,
  );
  const byMessage: Candidate[][] = [];
  let hasGoal = false;
  for (const [index, turn] of turns.entries()) {
    if (turn.role !== 'user') continue;
    if (kindsTakenBack(turn.text).length > 0)
      byMessage.push((byMessage.pop() ?? []).filter(({ kind, claims }) => kind === 'goal' || claims.length > 0));
    const points = pointsOf(turn);
    const claims = claimsByTurn[`turn ${turn.id}`] ?? [];
    const stated = claims.filter(({ confidence }) => confidence > MENTIONED).map(rangeOf);
    const goal = hasGoal || points.some(({ kind }) => kind === 'goal') ? undefined : chooseGoal(goalsOf(turn), stated);
    const tombstones = tombstonesOn(state, turn);
    const keptPoints = (goal ? [goal, ...points] : points).filter(
      (point) => !tombstones.some(({ range }) => overlaps(range, inLetters(turn.text, point))),
    );
    const candidates = candidatesIn(state, turn, index, claims, keptPoints);
    hasGoal ||= candidates.some(({ kind }) => kind === 'goal');
    byMessage.push(candidates);
  }
  return uniqBy(withoutOutdated(byMessage.flat()), ({ text }) => text);
}

export const handoverOf = (state: State, transcript: Transcript): string =>
  renderHandover(chatNotesOf(state, transcript).filter((note) => mayBeQuoted(state, transcript.chat, note)));
