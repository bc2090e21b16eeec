import type { BrowserName, Rig } from '../../test/harness';
import type { ClaudeStandIn } from '../../test/stand-in/claude';
import type { Figure } from './figures';
import type { Plan } from './plan';
import type { Baseline, Ours } from './sides';
import type { Texts } from './texts';

export interface Bench {
  browser: BrowserName;
  rig: Rig<ClaudeStandIn>;
  ours: Ours;
  baseline: Baseline;
  plan: Plan;
  texts: Texts;
  /** How many claims these chats teach. */
  claimsPerTurn: number;
  /** For files, and removed at the end. */
  scratch: string;
}

export type Measure = (bench: Bench) => AsyncGenerator<Figure>;

export const within = ({ largest }: Plan, ...sizes: number[]): number[] => sizes.filter((size) => size <= largest);

/** A history with the memories that it would teach. */
export const holdHistory = ({ ours, claimsPerTurn }: Bench, turns: number): Promise<void> =>
  ours.holding({ turns, memories: Math.round(turns * claimsPerTurn) });
