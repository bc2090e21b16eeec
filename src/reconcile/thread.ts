import type { Action, Claim, Entry } from '../domain/claim';

/** One settled statement reaches this, and so do two doubtful ones from different chats. */
const BELIEVED = 0.75;

/** The claims of one memory, while the fold gathers them. */
export interface Thread {
  entries: Entry[];
  lead: Entry;
  /** Earlier threads that it contradicts, and takes the place of once it is believed. */
  challenges: Map<Thread, 'conflict' | 'unsure' | 'chosen'>;
  /** Those that it has superseded or corrected. */
  ended: Thread[];
  endedBy?: { thread: Thread; at: number; isCorrection: boolean };
}

export const isHandWritten = (thread: Thread): boolean => !thread.lead.claim.source;

/** Most memories have none, and every start folds them all. */
export const actionsOf = ({ entries }: Thread): Action[] =>
  entries.some(({ actions }) => actions.length > 0)
    ? entries.flatMap(({ actions }) => actions).toSorted((a, b) => a.at - b.at)
    : [];

export const isVouchedFor = (thread: Thread): boolean =>
  isHandWritten(thread) ||
  actionsOf(thread).some(({ type }) => ['approve', 'confirm', 'pin', 'replace', 'keep-both'].includes(type));

/** Each chat is one witness. A copied chat keeps its times, and so is no new one. */
export function confidenceOf(thread: Thread): number {
  if (isVouchedFor(thread)) return 1;
  const { entries } = thread;
  const surestFirst =
    entries.length > 1 ? entries.toSorted((a, b) => b.claim.confidence - a.claim.confidence) : entries;
  const witnesses: Claim[] = [];
  for (const { claim } of surestFirst) {
    if (!witnesses.some(({ at, source }) => at === claim.at || source?.chat === claim.source?.chat))
      witnesses.push(claim);
  }
  return Math.min(0.99, 1 - witnesses.reduce((doubt, claim) => doubt * (1 - claim.confidence), 1));
}

export const isBelieved = (thread: Thread): boolean =>
  isVouchedFor(thread) || (confidenceOf(thread) >= BELIEVED && thread.entries.some(({ claim }) => !claim.held));
