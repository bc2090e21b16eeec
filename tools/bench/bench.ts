import type { BrowserName } from '../../test/harness';
import type { CompanionRig } from '../../test/harness/companion';
import { chatgptStandIn } from '../../test/stand-in/chatgpt';
import { claudeStandIn } from '../../test/stand-in/claude';
import { geminiStandIn } from '../../test/stand-in/gemini';
import type { StandIn } from '../../test/stand-in/stand-in';
import type { Figure } from './figures';
import type { Plan } from './plan';
import type { BaselineSide, KeepsakeSide } from './sides';
import type { Texts } from './texts';

export interface Bench {
  browser: BrowserName;
  /** The companion is installed and turned off. */
  rig: CompanionRig;
  /** The first site is `rig.site`. Keepsake is turned off on the others. */
  sites: StandIn[];
  ours: KeepsakeSide;
  baseline: BaselineSide;
  plan: Plan;
  texts: Texts;
  /** How many claims Keepsake learns from `texts.chats`, for each turn. */
  claimsPerTurn: number;
  /** A temporary folder. */
  scratch: string;
}

export type Measure = (bench: Bench) => AsyncGenerator<Figure>;

export const createStandIns = (): Promise<StandIn[]> =>
  Promise.all([claudeStandIn(), chatgptStandIn(), geminiStandIn()]);

/** Leaves out the store sizes that are too large for the plan. */
export const plannedSizes = ({ largest }: Plan, ...sizes: number[]): number[] =>
  sizes.filter((size) => size <= largest);

/** Fills the store with so many turns, and with as many claims as Keepsake would learn from them. */
export const fillWithHistory = ({ ours, claimsPerTurn }: Bench, turns: number): Promise<void> =>
  ours.fill({ turns, memories: Math.round(turns * claimsPerTurn) });
