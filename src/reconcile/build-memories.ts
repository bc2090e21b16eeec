import { STATED, type Link, type StoredClaim } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { HOUR } from '../domain/time';
import { foldedLetters } from '../text/letters';
import { gradeOf, isHandWritten, isProposed, type Challenge, type ClaimGroup } from './claim-group';
import { passOnChoices } from './inherit';
import { memoryOf } from './memory-of';
import { byMessageOrder } from './order';

/** Within this time in one chat, a contradiction is a correction and not a change. */
const CORRECTION_WINDOW = 6 * HOUR;

type LinkedGroup = [ClaimGroup, Link['relation']];

/** The earlier claims that decide which memory this claim belongs to, and which memories it changes. */
export function dependenciesOf({ claim, links = [], actions }: StoredClaim): string[] {
  const ids = claim.edits ? [claim.edits] : [];
  for (const { relation, earlier } of links) if (relation !== 'coexist') ids.push(earlier);
  for (const action of actions) if ('earlier' in action) ids.push(action.earlier);
  return ids;
}

/** Returns a function that finds the group's current version. It remembers each path, since histories can be long. */
function createVersionFinder(): (group: ClaimGroup) => ClaimGroup {
  const shortcuts = new Map<ClaimGroup, ClaimGroup>();
  return (group) => {
    const path: ClaimGroup[] = [];
    for (; group.endedBy; group = shortcuts.get(group) ?? group.endedBy.group) path.push(group);
    for (const earlier of path) shortcuts.set(earlier, group);
    return group;
  };
}

export const isSame = (relation: Link['relation']): boolean => relation === 'duplicate' || relation === 'complement';

/** Two typed claims merge only if they have the same words. A doubtful claim never rewords a sure one. */
function mayJoin([group, relation]: LinkedGroup, { claim }: StoredClaim): boolean {
  if (!isSame(relation) || group.endedBy) return false;
  const lead = group.lead.claim;
  if (relation === 'complement' && (claim.confidence < Math.min(lead.confidence, STATED) || (claim.held && !lead.held)))
    return false;
  return Boolean(claim.source) || !isHandWritten(group) || foldedLetters(claim.text) === foldedLetters(lead.text);
}

function join(group: ClaimGroup, stored: StoredClaim, relation: Link['relation']): void {
  group.members.push(stored);
  if (stored.actions.length > 0) group.actions = group.actions.concat(stored.actions);
  const [lead, claim] = [group.lead.claim, stored.claim];
  const saysMore =
    relation === 'complement' ||
    claim.confidence > lead.confidence ||
    (claim.confidence === lead.confidence && (claim.validUntil !== undefined || (lead.held && !claim.held)));
  if (!claim.source || (lead.source && saysMore && (lead.held || !claim.held))) group.lead = stored;
}

/** A link to an outdated group challenges that group's `current` version instead. */
function challenge(
  group: ClaimGroup,
  [linked, relation]: LinkedGroup,
  current: ClaimGroup,
  coexistsWith: (group: ClaimGroup) => boolean,
): void {
  // A new claim that repeats an outdated one changes the memory back.
  const isChangeBack = linked.endedBy && group.members.length === 1;
  const type = isSame(relation) ? isChangeBack && 'conflict' : (relation as Challenge);
  if (!type || current === group || group.challenges?.get(current) === 'conflict') return;
  (group.challenges ??= new Map()).set(
    current,
    current !== linked && !isSame(relation) && coexistsWith(current) ? 'amends' : type,
  );
  (current.challengers ??= new Set()).add(group);
}

/** After an edit, the challenges to and from the old words no longer apply. */
function settleChallenges(group: ClaimGroup): void {
  for (const earlier of group.challenges?.keys() ?? []) group.challenges!.set(earlier, 'settled');
  for (const { challenges } of group.challengers ?? []) if (challenges?.has(group)) challenges.set(group, 'settled');
}

/** A mention replaces only another mention. Only the user can replace a typed memory. */
function mayReplace(group: ClaimGroup, earlier: ClaimGroup): boolean {
  const grade = gradeOf(group);
  return grade === 'active' ? !isHandWritten(earlier) : grade === 'mention' && gradeOf(earlier) === 'mention';
}

function replaceChallenged(group: ClaimGroup, { claim }: StoredClaim): void {
  for (const [earlier, type] of group.challenges ?? []) {
    if (earlier.endedBy || !(type === 'chosen' || (type === 'conflict' && mayReplace(group, earlier)))) continue;
    const isCorrection =
      type === 'conflict' &&
      earlier.actions.length === 0 &&
      earlier.members.every(
        (member) => member.claim.source?.chat === claim.source?.chat && claim.at - member.claim.at < CORRECTION_WINDOW,
      );
    earlier.endedBy = { group, at: claim.at, isCorrection };
    group.ended.push(earlier);
  }
}

const newGroup = (stored: StoredClaim): ClaimGroup => ({
  members: [stored],
  lead: stored,
  actions: stored.actions,
  ended: [],
});

/** The memories that these claims make. The result does not depend on the order of `storedClaims`. */
export function buildMemories(storedClaims: StoredClaim[]): Memory[] {
  const groupOf = new Map<string, ClaimGroup>();
  const groups: ClaimGroup[] = [];
  const currentVersionOf = createVersionFinder();

  for (const stored of storedClaims.toSorted((a, b) => byMessageOrder(a.claim, b.claim))) {
    const { claim, links = [] } = stored;
    const linked: LinkedGroup[] = [];
    for (const { earlier, relation } of links) {
      const other = relation !== 'coexist' && groupOf.get(earlier);
      if (other && !isProposed(stored) && !isProposed(other.lead)) linked.push([other, relation]);
    }
    const edited = claim.edits === undefined ? undefined : groupOf.get(claim.edits);
    const joined: LinkedGroup | undefined = edited ? [edited, 'duplicate'] : linked.find((one) => mayJoin(one, stored));
    const group = joined?.[0] ?? newGroup(stored);
    if (joined) join(group, stored, joined[1]);
    else groups.push(group);
    groupOf.set(claim.id, group);
    if (edited) settleChallenges(edited);

    const coexistsWith = (other: ClaimGroup): boolean =>
      links.some(({ earlier, relation }) => relation === 'coexist' && groupOf.get(earlier) === other);
    for (const one of linked) challenge(group, one, currentVersionOf(one[0]), coexistsWith);
    for (const action of group.actions) {
      const earlier = 'earlier' in action ? groupOf.get(action.earlier) : undefined;
      if (earlier && action.type === 'replace') (group.challenges ??= new Map()).set(earlier, 'chosen');
      if (earlier && action.type === 'keep-both') group.challenges?.delete(earlier);
    }
    if (!group.challenges?.size) continue;
    group.challenges.delete(group);
    if (!group.endedBy) replaceChallenged(group, stored);
  }

  const memories = groups.map(memoryOf);
  passOnChoices(groups, memories);
  return memories.filter((_, i) => !groups[i]!.endedBy?.isCorrection);
}
