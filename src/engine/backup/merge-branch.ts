// One chat as two stores have it. The fresher branch stands, without any word that either store has dropped.
import { isEqual, union, unionBy } from 'es-toolkit';
import { mayTakeBack } from '../../distil/commands';
import { toBeReadAgain, UNTIL_RESUMED, type Chat, type Pause, type Turn } from '../../domain/chat';
import { BLANK } from '../../text/letters';
import type { Transcript } from '../state/chats';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { forgottenPeriods, withoutForgotten } from '../state/tombstones';
import { withheld, withRepliesWithheld } from '../state/withheld';

const freshnessOf = ({ capturedAt, updatedAt }: Chat): number => Math.max(capturedAt, updatedAt);

/** One that is still running there, and that we know of, ends when we say it does. */
export const newPauses = (ours: Pause[], theirs: Pause[]): Pause[] =>
  theirs.filter(
    ({ from, until }) => !ours.some((our) => our.from === from && (our.until >= until || until === UNTIL_RESUMED)),
  );

const withBlanksOf = (text: string, other: string): string =>
  other.includes(BLANK) ? text.replace(/[^]/g, (unit, i: number) => (other[i] === BLANK ? BLANK : unit)) : text;

function mergeTurn(ours: Turn, theirs: Turn, fresher: Turn): Turn {
  if (ours.withheld || theirs.withheld) return withheld(ours);
  if (ours.size !== theirs.size || ours.text.length !== theirs.text.length || ours.provisional !== theirs.provisional)
    return fresher;
  const text = withBlanksOf(ours.text, theirs.text);
  const known = union(ours.aliases ?? [], [theirs.fingerprint, ...(theirs.aliases ?? [])]);
  const aliases = known.filter((one) => one !== ours.fingerprint);
  if (text.includes(BLANK) && !isEqual([text, aliases], [ours.text, ours.aliases ?? []]))
    ours = { ...ours, text, aliases };
  return ours.readBy || !theirs.readBy ? ours : { ...ours, readBy: theirs.readBy };
}

function mergeHeads(ours: Chat, theirs: Chat, fresher: Chat): Chat {
  // Only a chat that has been opened knows its account and project.
  const { owner, space, unseen, imports } = [fresher, ours, theirs].find((chat) => !chat.unseen) ?? fresher;
  return {
    ...fresher,
    ...(fresher.unseen && { owner, space, unseen, imports }),
    title: [ours.title, theirs.title].find((title) => title.includes(BLANK)) ?? fresher.title,
    pauses: [...ours.pauses, ...newPauses(ours.pauses, theirs.pauses)],
    recalling: ours.recalling && theirs.recalling,
    sent: unionBy(ours.sent, theirs.sent, ({ key }) => key),
  };
}

/** The turns by id, without those that are empty only because a browser was paused: the other may have kept them. */
function turnsKnownTo(
  transcript: Transcript | undefined,
  other: Transcript | undefined,
  pauses: Pause[],
): Map<string, Turn> {
  const kept = new Set(other?.turns.filter((turn) => !turn.withheld).map(({ id }) => id));
  let wasPaused = false;
  const known = transcript?.turns.filter((turn) => {
    wasPaused = isPausedAt(pauses, turn.at) || (turn.role === 'assistant' && wasPaused);
    return !(turn.withheld && wasPaused && kept.has(turn.id));
  });
  return new Map(known?.map((turn) => [turn.id, turn]));
}

export function mergeBranch(state: State, ours: Transcript | undefined, theirs: Transcript): Transcript {
  const isTheirsFresher = theirs.turns.length > 0 && freshnessOf(theirs.chat) > (ours ? freshnessOf(ours.chat) : 0);
  const fresher = !ours || isTheirsFresher ? theirs : ours;
  const browserPauses = [...state.profile.pauses, ...(state.profile.restoring?.pauses ?? [])];
  const ourTurns = turnsKnownTo(ours, theirs, browserPauses);
  const theirTurns = turnsKnownTo(theirs, ours, browserPauses);
  const ourPauses = [...(ours?.chat.pauses ?? []), ...forgottenPeriods(state, theirs.chat.key)];
  const theirPauses = newPauses(ours?.chat.pauses ?? [], theirs.chat.pauses);

  const turns = fresher.turns.map(({ id }) => {
    const [our, their] = [ourTurns.get(id), theirTurns.get(id)];
    const turn = (fresher === ours ? (our ?? their) : (their ?? our))!;
    if (!their) return isPausedAt(theirPauses, turn.at) ? withheld(turn) : turn;
    const merged = our ? mergeTurn(our, their, turn) : turn;
    if (merged !== their) return merged;
    if (isPausedAt(ourPauses, turn.at)) return withheld(turn);
    // A "just kidding" is read again, to take back what we have learned from the message before it.
    const takesBack = ours && turn.role === 'user' && mayTakeBack(turn.text);
    return withoutForgotten(state, takesBack ? toBeReadAgain(turn) : turn);
  });
  // A chat has no title while its first message is withheld.
  const title = fresher.turns[0]?.withheld ? ours?.chat.title || theirs.chat.title : fresher.chat.title;
  return {
    chat: ours ? mergeHeads(ours.chat, theirs.chat, { ...fresher.chat, title }) : theirs.chat,
    turns: withRepliesWithheld(turns),
  };
}
