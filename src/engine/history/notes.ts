// A chat's notes are folded from its turns and claims whenever they are needed, so they follow every edit.
import { groupBy, memoize, uniqBy } from 'es-toolkit';
import { kindsTakenBack } from '../../distil/commands';
import { goalIn, pointsIn, type Point, type PointKind } from '../../distil/points';
import type { Turn } from '../../domain/chat';
import { MENTIONED, partsOf, type Claim } from '../../domain/claim';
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

const MOST_OF_A_KIND = 20;
/** The share of a note's words that a later one repeats when it replaces or settles it. */
const SAME_MATTER = { replaces: 0.6, settles: 0.3 };
const CUE_TERMS = new Set(
  termsOf(
    'still need decide sure yet whether must use go let later first second third option 还需要 还没想好 决定 确定 必须 回头再',
  ),
);

type Said = Omit<ChatNote, 'kind'> & { kind: PointKind };

/** A turn is never changed in place, and a long chat's notes are folded at every recall. */
function oncePerTurn<Found>(read: (text: string) => Found): (turn: Turn) => Found {
  const known = new WeakMap<Turn, Found>();
  return (turn) => (known.has(turn) ? known : known.set(turn, read(turn.text))).get(turn)!;
}
const [pointsOf, goalOf] = [oncePerTurn(pointsIn), oncePerTurn(goalIn)];

const rangeOf = ({ source }: Claim): Range => ({ start: source!.start, end: source!.start + source!.quote.length });

function kindOf({ kind, mention, confidence, safety }: Memory): PointKind | undefined {
  if (mention) return kind === 'decision' && confidence >= MENTIONED ? 'open' : undefined;
  if (kind === 'decision') return 'decision';
  return kind === 'preference' || safety ? 'constraint' : undefined;
}

function saidIn(state: State, turn: Turn, index: number, claims: Claim[], points: Point[]): Said[] {
  const { memories } = state.graph;
  const standing = ({ id }: Claim): Memory | undefined => {
    const memory = memories.find(id);
    return memory && ['active', 'mention'].includes(memory.status) && !memory.corrected.includes(id)
      ? memory
      : undefined;
  };
  const cueIn = (claim: Claim): PointKind | undefined =>
    points.find((point) => point.kind !== 'goal' && overlaps(point, rangeOf(claim)))?.kind;
  // A mention may quote several points at once, which are better noted apart.
  const yieldsToCues = (claim: Claim): boolean => Boolean(standing(claim)?.mention && cueIn(claim));
  const learned = claims.flatMap((claim) => {
    const [memory, cued] = [standing(claim), cueIn(claim)];
    const kind = memory && (cued === 'open' || cued === 'decision' ? cued : (kindOf(memory) ?? cued));
    if (!kind || yieldsToCues(claim)) return [];
    const text = partsOf({ text: memory.text, context: { assistant: shownContext(state, memory)?.assistant } }).join(
      ' → ',
    );
    return { kind, text, index, claims: [claim.id] };
  });
  // Where words taught a memory, the memory speaks for them, since it follows edits and replacements.
  const unlearned = points.flatMap(({ kind, ...range }) => {
    const taught = claims.filter((claim) => overlaps(range, rangeOf(claim)));
    const text = shorten(slice(turn.text, range).replace(/^[-*•] +/, ''), LIMITS.learnedCharacters);
    // "Let's go with the second" says nothing once it stands alone.
    return kind === 'goal' || (taught.every(yieldsToCues) && (kind !== 'decision' || matterOf(text).size > 0))
      ? { kind, text, index, claims: taught.map(({ id }) => id) }
      : [];
  });
  return [...unlearned, ...learned];
}

/** Numbers are left out, because a new figure is what replaces an old one. */
const matterOf = (text: string): Set<string> =>
  new Set([...wordsOf(text)].filter((term) => !CUE_TERMS.has(term) && !/^\d/.test(term)));

function withoutOutdated(said: Said[]): ChatNote[] {
  const matter = memoize(matterOf);
  const ends = (later: Said, note: Said): boolean => {
    if (later.index <= note.index) return false;
    if (note.kind === 'goal') return later.kind === 'goal';
    const settles = note.kind === 'open' && (later.kind === 'done' || later.kind === 'decision');
    // Whether one memory replaces another has been judged already.
    if (!settles && (later.kind !== note.kind || (note.claims.length > 0 && later.claims.length > 0))) return false;
    const [own, other] = [matter(note.text), matter(later.text)];
    const shared = [...own].filter((term) => other.has(term)).length;
    return shared > 0 && shared >= own.size * (settles ? SAME_MATTER.settles : SAME_MATTER.replaces);
  };
  // From the note onwards, since what ends it tends to follow soon and a long chat has thousands.
  const isEnded = (place: number): boolean => {
    for (let next = place + 1; next < said.length; next++) if (ends(said[next]!, said[place]!)) return true;
    return false;
  };
  return NOTE_KINDS.flatMap((kind) => {
    const kept: ChatNote[] = [];
    for (let place = said.length - 1; place >= 0 && kept.length < MOST_OF_A_KIND; place--)
      if (said[place]!.kind === kind && !isEnded(place)) kept.unshift({ ...said[place]!, kind });
    return kept;
  });
}

/** By kind, then in the order in which they were said. */
export function notesIn(state: State, { chat, turns }: Transcript): ChatNote[] {
  const claimsByTurn = groupBy(
    state.graph.fromChat(chat.key).map(({ claim }) => claim),
    ({ source }) => `turn ${source!.turn}`,
  );
  const byMessage: Said[][] = [];
  let hasGoal = false;
  for (const [index, turn] of turns.entries()) {
    if (turn.role !== 'user') continue;
    if (kindsTakenBack(turn.text).length > 0)
      byMessage.push((byMessage.pop() ?? []).filter(({ kind, claims }) => kind === 'goal' || claims.length > 0));
    const points = pointsOf(turn);
    const goal = hasGoal || points.some(({ kind }) => kind === 'goal') ? undefined : goalOf(turn);
    const takenBack = tombstonesOn(state, turn);
    const standing = (goal ? [goal, ...points] : points).filter(
      (point) => !takenBack.some(({ range }) => overlaps(range, inLetters(turn.text, point))),
    );
    const said = saidIn(state, turn, index, claimsByTurn[`turn ${turn.id}`] ?? [], standing);
    hasGoal ||= said.some(({ kind }) => kind === 'goal');
    byMessage.push(said);
  }
  return uniqBy(withoutOutdated(byMessage.flat()), ({ text }) => text);
}

export const handoverOf = (state: State, transcript: Transcript): string =>
  renderHandover(notesIn(state, transcript).filter((note) => mayBeQuoted(state, transcript.chat, note)));
