import { uniq } from 'es-toolkit';
import { fullText, isListed, type Action } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { siteOf } from '../domain/scope';
import { PASTED } from '../domain/site';
import type { Topic } from '../domain/topic';
import { isSafetyFact, isSensitive, namesDanger } from '../text/sensitive';
import {
  actionsOf,
  awaitsConsent,
  confidenceOf,
  isHandWritten,
  isMention,
  isProposed,
  isVouchedFor,
  type Thread,
} from './thread';

/** A memory typed into the popup keeps its id whatever else joins it. */
const idOf = ({ entries: storedClaims }: Thread): string =>
  (storedClaims.find(({ claim }) => !claim.source && !claim.edits) ?? storedClaims[0]!).claim.id;

const lastOf = (actions: Action[], ...types: Action['type'][]): Action | undefined =>
  actions.findLast((action) => types.includes(action.type));

const openConflicts = ({ challenges }: Thread): Thread[] =>
  [...challenges].flatMap(([other, how]) => (other.endedBy || how === 'amends' || how === 'settled' ? [] : other));

/** Saying it again answers the question too. */
function isHeld(actions: Action[], saidAt: number): boolean {
  const last = lastOf(actions, 'hold', 'release', 'approve', 'confirm', 'pin', 'restore');
  return last?.type === 'hold' && last.at >= saidAt;
}

function statusOf(thread: Thread, actions: Action[], saidAt: number): Pick<Memory, 'status' | 'endedAt'> {
  const choice = lastOf(actions, 'retire', 'archive', 'restore');
  const { endedBy } = thread;
  if (endedBy && !(choice && choice.type !== 'retire' && choice.at >= endedBy.at))
    return { status: 'superseded', endedAt: endedBy.at };
  // Saying it again brings back what was put away.
  if (choice && choice.type !== 'restore' && choice.at >= saidAt) {
    return { status: choice.type === 'retire' ? 'superseded' : 'archived', endedAt: choice.at };
  }
  if (isHeld(actions, saidAt)) return { status: 'pending' };
  return { status: isMention(thread) ? 'mention' : awaitsConsent(thread) ? 'pending' : 'active' };
}

function choicesOf(actions: Action[], status: Memory['status']): Action[] {
  if (actions.length === 0) return [];
  const [sending, pin] = [lastOf(actions, 'sending'), lastOf(actions, 'pin', 'unpin')];
  const ending = status === 'archived' || status === 'superseded' ? lastOf(actions, 'retire', 'archive') : undefined;
  return actions.filter((action) =>
    action.type === 'sending'
      ? action === sending && action.rule !== 'automatic'
      : action.type === 'never-here' || (action.type === 'pin' && action === pin) || action === ending,
  );
}

const successorOf = (thread: Thread): Thread =>
  thread.endedBy?.isCorrection ? successorOf(thread.endedBy.thread) : thread;

/** What a corrected thread had ended passes to the one that corrected it. */
const allEnded = (thread: Thread): Thread[] =>
  thread.ended.flatMap((other) => (other.endedBy?.isCorrection ? [other, ...allEnded(other)] : other));

const ON_ANSWERING: (Topic | undefined)[] = ['answer-style', 'language', 'identity'];

/**
 * The reader says which instructions are for all chats, and the topic must agree, since a stray one goes everywhere.
 * What the user typed, listed or approved she meant as one.
 */
function isStanding(thread: Thread): boolean {
  const { claim, topic } = thread.lead;
  if (isProposed(thread.lead) || thread.entries.some((stored) => stored.claim.neverCore)) return false;
  const isDeliberate = isVouchedFor(thread) || isListed(claim.source!);
  const isSaidOfAll = thread.entries.some((stored) => stored.claim.standing && ON_ANSWERING.includes(stored.topic));
  return isSaidOfAll || (isDeliberate && topic === 'answer-style');
}

export function memoryOf(thread: Thread): Memory {
  const { claim, topic } = thread.lead;
  const claims = thread.entries.map((stored) => stored.claim);
  const actions = actionsOf(thread);
  const saidAt = claims.at(-1)!.at;
  const uses = actions.filter(({ type }) => type === 'used' || type === 'useful');
  const earlier = allEnded(thread);
  const renewal = lastOf(actions, 'approve', 'confirm', 'restore', 'useful');
  const source = claim.edits ? claims.findLast((one) => one.source)?.source : claim.source;
  const newKind = actions.findLast((action) => action.type === 'kind');
  const mention = isMention(thread);
  const { status, endedAt } = statusOf(thread, actions, saidAt);
  return {
    id: idOf(thread),
    lead: claim.id,
    claims,
    text: claim.text,
    context: claim.context,
    period: claim.period,
    kind: newKind && !(claim.edits && claim.at > newKind.at) ? newKind.kind : claim.kind,
    reason: claim.edits ? claim.reason : (claim.reason ?? claims.findLast(({ reason }) => reason)?.reason),
    topic,
    owner: claim.owner,
    space: claim.space,
    confidence: confidenceOf(thread),
    status,
    endedAt,
    mention,
    mayBeForgotten: isHeld(actions, saidAt) || undefined,
    standing: isStanding(thread),
    pinned: lastOf(actions, 'pin', 'unpin')?.type === 'pin',
    handWritten: isHandWritten(thread),
    proposedBy: isProposed(thread.lead) ? claim.agent : undefined,
    sensitive: isSensitive(fullText(claim), thread.lead),
    safety: mention ? namesDanger(claim.text) : isSafetyFact(claim.text, thread.lead),
    sending: actions.findLast((action) => action.type === 'sending')?.rule ?? 'automatic',
    choices: choicesOf(actions, status),
    createdAt: claims[0]!.at,
    confirmedAt: Math.max(saidAt, renewal?.at ?? 0),
    validUntil: (renewal?.at ?? 0) > (claim.validUntil ?? 0) ? undefined : claim.validUntil,
    replaced: earlier.filter((other) => !other.endedBy?.isCorrection).map(idOf),
    replacedBy: thread.endedBy && idOf(successorOf(thread.endedBy.thread)),
    corrected: earlier.flatMap((other) =>
      other.endedBy?.isCorrection ? other.entries.map((stored) => stored.claim.id) : [],
    ),
    conflicts: openConflicts(thread).map(idOf),
    amendedBy: [...thread.challengers]
      .filter((later) => later !== thread.endedBy?.thread && (later.challenges.get(thread) ?? 'settled') !== 'settled')
      .map((later) => idOf(successorOf(later))),
    uses: uses.length,
    usedAt: uses.at(-1)?.at,
    declinedAt: actions.flatMap((action) => (action.type === 'not-now' ? action.at : [])),
    barredFrom: uniq(actions.flatMap((action) => (action.type === 'never-here' ? action.place : []))),
    learnedOn: source && siteOf(source.chat) !== PASTED ? siteOf(source.chat) : undefined,
    sentTo: thread.lead.actions.flatMap((action) => (action.type === 'sent-to' ? action.place : [])),
  };
}
