import { HINTED, type Action, type Claim, type StoredClaim } from '../domain/claim';

/** One sure claim reaches this confidence, and so do two doubtful claims from different chats. */
const BELIEVED = 0.75;
const MAX_LEARNED_CONFIDENCE = 0.99;

/**
 * How a later group changes an earlier one. `chosen`: the user picked the later group. `settled`: the user has edited
 * one of the two since.
 */
export type Challenge = 'conflict' | 'unsure' | 'amends' | 'chosen' | 'settled';

/** The claims of one memory, while `buildMemories` collects them. Most groups never get challenges or challengers. */
export interface ClaimGroup {
  members: StoredClaim[];
  /** The member whose words the memory shows. */
  lead: StoredClaim;
  /** The actions of all members, in the order of the members. */
  actions: Action[];
  /** The earlier groups that this group changes. It replaces those marked `conflict` or `chosen`. */
  challenges?: Map<ClaimGroup, Challenge>;
  /** The later groups that have challenged this group. */
  challengers?: Set<ClaimGroup>;
  /** The groups that this group has replaced or corrected. */
  ended: ClaimGroup[];
  endedBy?: { group: ClaimGroup; at: number; isCorrection: boolean };
}

const APPROVALS: Action['type'][] = ['approve', 'confirm', 'pin', 'replace', 'keep-both'];

/** An agent wrote the claim, and the user has not yet approved or moved it. */
export const isProposed = ({ claim, actions }: StoredClaim): boolean =>
  claim.agent !== undefined && !actions.some(({ type }) => type === 'move' || APPROVALS.includes(type));

/** An agent's claim counts as typed by the user once the user approves it. */
export const isHandWritten = ({ lead }: ClaimGroup): boolean => !lead.claim.source && !isProposed(lead);

export const isApproved = (group: ClaimGroup): boolean =>
  isHandWritten(group) || group.actions.some(({ type }) => APPROVALS.includes(type));

/** Each chat counts once. A copied chat keeps its message times, so it does not count again. Hints do not add up. */
export function confidenceOf(group: ClaimGroup): number {
  if (isApproved(group)) return 1;
  const { members } = group;
  const surestFirst =
    members.length > 1 ? members.toSorted((a, b) => b.claim.confidence - a.claim.confidence) : members;
  const counted: Claim[] = [];
  let doubt = 1;
  for (const { claim } of surestFirst) {
    if (claim.confidence <= HINTED && counted.length > 0) break;
    if (counted.some(({ at, source }) => at === claim.at || source?.chat === claim.source?.chat)) continue;
    counted.push(claim);
    doubt *= 1 - claim.confidence;
    if (1 - doubt >= MAX_LEARNED_CONFIDENCE) return MAX_LEARNED_CONFIDENCE;
  }
  return 1 - doubt;
}

/** Whether a group is a memory, is pending or is a mention, before the user archives or replaces it. */
export function gradeOf(group: ClaimGroup, confidence = confidenceOf(group)): 'active' | 'pending' | 'mention' {
  if (isApproved(group) || (confidence >= BELIEVED && !group.lead.claim.held)) return 'active';
  return group.members.some(({ claim }) => claim.held) ? 'pending' : 'mention';
}
