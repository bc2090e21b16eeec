import { HINTED, type Action, type Claim, type StoredClaim } from '../domain/claim';

/** One settled statement reaches this, and so do two doubtful ones from different chats. */
const BELIEVED = 0.75;

/** A challenge is `settled` once the user has rewritten either side. */
export type Challenge = 'conflict' | 'unsure' | 'amends' | 'chosen' | 'settled';

/** The claims of one memory, while the fold gathers them. */
export interface Thread {
  entries: StoredClaim[];
  lead: StoredClaim;
  /** Earlier threads that it changes. It takes the place of those in `conflict`, and of those that the user has `chosen`. */
  challenges: Map<Thread, Challenge>;
  /** The later threads that have challenged it. */
  challengers: Set<Thread>;
  /** Those that it has superseded or corrected. */
  ended: Thread[];
  endedBy?: { thread: Thread; at: number; isCorrection: boolean };
}

const VOUCHING: Action['type'][] = ['approve', 'confirm', 'pin', 'replace', 'keep-both'];

/** An agent wrote it, and the user has not yet kept it or filed it elsewhere. */
export const isProposed = ({ claim, actions }: StoredClaim): boolean =>
  claim.agent !== undefined && !actions.some(({ type }) => type === 'move' || VOUCHING.includes(type));

/** What the user approves of an agent's counts as typed by her. */
export const isHandWritten = ({ lead }: Thread): boolean => !lead.claim.source && !isProposed(lead);

/** Most memories have none, and every start folds them all. */
export const actionsOf = ({ entries: storedClaims }: Thread): Action[] =>
  storedClaims.some(({ actions }) => actions.length > 0)
    ? storedClaims.flatMap(({ actions }) => actions).toSorted((a, b) => a.at - b.at)
    : [];

export const isVouchedFor = (thread: Thread): boolean =>
  isHandWritten(thread) || actionsOf(thread).some(({ type }) => VOUCHING.includes(type));

/** Each chat is one witness. A copied chat keeps its times, and so is no new one. Hints do not add up. */
export function confidenceOf(thread: Thread): number {
  if (isVouchedFor(thread)) return 1;
  const { entries: storedClaims } = thread;
  const surestFirst =
    storedClaims.length > 1 ? storedClaims.toSorted((a, b) => b.claim.confidence - a.claim.confidence) : storedClaims;
  const witnesses: Claim[] = [];
  for (const { claim } of surestFirst) {
    if (claim.confidence <= HINTED && witnesses.length > 0) break;
    if (!witnesses.some(({ at, source }) => at === claim.at || source?.chat === claim.source?.chat))
      witnesses.push(claim);
  }
  return Math.min(0.99, 1 - witnesses.reduce((doubt, claim) => doubt * (1 - claim.confidence), 1));
}

export const isBelieved = (thread: Thread): boolean =>
  isVouchedFor(thread) || (confidenceOf(thread) >= BELIEVED && !thread.lead.claim.held);

export const awaitsConsent = (thread: Thread): boolean =>
  thread.entries.some(({ claim }) => claim.held) && !isBelieved(thread);

export const isMention = (thread: Thread): boolean => !isBelieved(thread) && !awaitsConsent(thread);
