import { partition, uniq } from 'es-toolkit';
import { isFromList, type Action } from '../domain/claim';
import type { Memory, Status } from '../domain/memory';
import { siteOf } from '../domain/scope';
import { PASTED } from '../domain/site';
import type { Topic } from '../domain/topic';
import { isSafetyFact, namesDanger } from '../text/sensitive';
import { confidenceOf, gradeOf, isApproved, isHandWritten, isProposed, type ClaimGroup } from './claim-group';

/** Most lists of most memories are empty. They share one array, which saves memory in a large store. */
const EMPTY = Object.freeze([]) as never[];

const compact = <Item>(items: Item[]): Item[] => (items.length > 0 ? items : EMPTY);

/** A typed memory keeps its id when other claims join it. */
const idOf = ({ members }: ClaimGroup): string =>
  (members.find(({ claim }) => !claim.source && !claim.edits) ?? members[0]!).claim.id;

const lastOf = (actions: Action[], ...types: Action['type'][]): Action | undefined =>
  actions.findLast((action) => types.includes(action.type));

/** Whether a request to forget may mean this memory. Saying the memory again ends the hold. */
function isHeld(actions: Action[], saidAt: number): boolean {
  const last = lastOf(actions, 'hold', 'release', 'approve', 'confirm', 'pin', 'restore');
  return last?.type === 'hold' && last.at >= saidAt;
}

/** Undefined unless the memory is outdated or archived. */
function endingOf(
  { endedBy }: ClaimGroup,
  actions: Action[],
  saidAt: number,
): { status: Status; at: number } | undefined {
  const choice = lastOf(actions, 'retire', 'archive', 'restore');
  if (endedBy && !(choice && choice.type !== 'retire' && choice.at >= endedBy.at))
    return { status: 'superseded', at: endedBy.at };
  // Saying a memory again brings it back into use.
  if (!choice || choice.type === 'restore' || choice.at < saidAt) return undefined;
  return { status: choice.type === 'retire' ? 'superseded' : 'archived', at: choice.at };
}

function choicesOf(actions: Action[], hasEnded: boolean): Action[] {
  const [sending, pin] = [lastOf(actions, 'sending'), lastOf(actions, 'pin', 'unpin')];
  const ending = hasEnded ? lastOf(actions, 'retire', 'archive') : undefined;
  return actions.filter((action) =>
    action.type === 'sending'
      ? action === sending && action.rule !== 'automatic'
      : action.type === 'never-here' || (action.type === 'pin' && action === pin) || action === ending,
  );
}

type Usage = Pick<Memory, 'pinned' | 'sending' | 'choices' | 'uses' | 'usedAt' | 'declinedAt' | 'barredFrom'>;

function usageOf(actions: Action[], hasEnded: boolean): Usage {
  const uses = actions.filter(({ type }) => type === 'used' || type === 'useful');
  return {
    pinned: lastOf(actions, 'pin', 'unpin')?.type === 'pin',
    sending: actions.findLast((action) => action.type === 'sending')?.rule ?? 'automatic',
    choices: compact(choicesOf(actions, hasEnded)),
    uses: uses.length,
    usedAt: uses.at(-1)?.at,
    declinedAt: compact(actions.flatMap((action) => (action.type === 'not-now' ? action.at : []))),
    barredFrom: compact(uniq(actions.flatMap((action) => (action.type === 'never-here' ? action.place : [])))),
  };
}

const UNUSED = usageOf([], false);

/** The group itself, or the group that corrected it. */
function afterCorrections(group: ClaimGroup): ClaimGroup {
  while (group.endedBy?.isCorrection) group = group.endedBy.group;
  return group;
}

/** A correction also takes over the groups that the corrected group had ended. */
function allEnded(group: ClaimGroup): ClaimGroup[] {
  const ended: ClaimGroup[] = [];
  for (const stack = group.ended.toReversed(); stack.length > 0;) {
    const other = stack.pop()!;
    ended.push(other);
    if (other.endedBy?.isCorrection) stack.push(...other.ended.toReversed());
  }
  return ended;
}

type Relations = Pick<Memory, 'replaced' | 'corrected' | 'conflicts' | 'amendedBy'>;

const UNRELATED: Relations = { replaced: EMPTY, corrected: EMPTY, conflicts: EMPTY, amendedBy: EMPTY };

function relationsOf(group: ClaimGroup): Relations {
  const { challenges, challengers, endedBy } = group;
  // A corrected group is never shown.
  if (!(challenges?.size || challengers?.size || group.ended.length) || endedBy?.isCorrection) return UNRELATED;
  const [corrected, replaced] = partition(allEnded(group), (other) => other.endedBy!.isCorrection);
  const conflicts = [...(challenges ?? [])].filter(
    ([other, type]) => !other.endedBy && type !== 'amends' && type !== 'settled',
  );
  const amending = [...(challengers ?? [])].filter(
    (later) => later !== endedBy?.group && (later.challenges?.get(group) ?? 'settled') !== 'settled',
  );
  return {
    replaced: compact(replaced.map(idOf)),
    corrected: compact(corrected.flatMap(({ members }) => members.map(({ claim }) => claim.id))),
    conflicts: compact(conflicts.map(([other]) => idOf(other))),
    amendedBy: compact(amending.map((later) => idOf(afterCorrections(later)))),
  };
}

const INSTRUCTION_TOPICS: (Topic | undefined)[] = ['answer-style', 'language', 'identity'];

/**
 * Whether the memory is an instruction for all chats. The reader and the topic must agree, because a wrong one would be
 * sent everywhere. For a memory that the user typed, imported or approved, the topic is enough.
 */
function isStanding(group: ClaimGroup): boolean {
  const { claim, topic } = group.lead;
  if (isProposed(group.lead) || group.members.some((member) => member.claim.neverCore)) return false;
  if (group.members.some((member) => member.claim.standing && INSTRUCTION_TOPICS.includes(member.topic))) return true;
  return topic === 'answer-style' && (isApproved(group) || isFromList(claim.source!));
}

export function memoryOf(group: ClaimGroup): Memory {
  const { lead, members, endedBy } = group;
  const { claim, topic } = lead;
  const claims = members.map((member) => member.claim);
  const actions = group.actions.length > 1 ? group.actions.toSorted((a, b) => a.at - b.at) : group.actions;
  const saidAt = claims.at(-1)!.at;
  const renewedAt = lastOf(actions, 'approve', 'confirm', 'restore', 'useful')?.at ?? 0;
  const source = claim.edits ? claims.findLast((one) => one.source)?.source : claim.source;
  const site = source && siteOf(source.chat);
  const newKind = actions.findLast((action) => action.type === 'kind');
  const confidence = confidenceOf(group);
  const grade = gradeOf(group, confidence);
  const mayBeForgotten = isHeld(actions, saidAt) || undefined;
  const ending = endingOf(group, actions, saidAt);
  const usage = actions.length > 0 ? usageOf(actions, ending !== undefined) : UNUSED;
  const relations = relationsOf(group);
  // Every field is listed, because spreading would make each object larger and slower to build.
  return {
    id: idOf(group),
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
    confidence,
    status: ending?.status ?? (mayBeForgotten ? 'pending' : grade),
    endedAt: ending?.at,
    mention: grade === 'mention',
    mayBeForgotten,
    standing: isStanding(group),
    pinned: usage.pinned,
    handWritten: isHandWritten(group),
    proposedBy: isProposed(lead) ? claim.agent : undefined,
    sensitivity: lead.sensitivity,
    safety: grade === 'mention' ? namesDanger(claim.text) : isSafetyFact(claim.text, lead),
    sending: usage.sending,
    choices: usage.choices,
    createdAt: claims[0]!.at,
    confirmedAt: Math.max(saidAt, renewedAt),
    validUntil: renewedAt > (claim.validUntil ?? 0) ? undefined : claim.validUntil,
    replaced: relations.replaced,
    replacedBy: endedBy && !endedBy.isCorrection ? idOf(afterCorrections(endedBy.group)) : undefined,
    corrected: relations.corrected,
    conflicts: relations.conflicts,
    amendedBy: relations.amendedBy,
    uses: usage.uses,
    usedAt: usage.usedAt,
    declinedAt: usage.declinedAt,
    barredFrom: usage.barredFrom,
    learnedOn: site === PASTED ? undefined : site,
    sentTo: compact(lead.actions.flatMap((action) => (action.type === 'sent-to' ? action.place : []))),
  };
}
