import { launch, type BrowserName, type Rig } from '../../test/harness';
import { chatgptStandIn } from '../../test/stand-in/chatgpt';
import { claudeStandIn } from '../../test/stand-in/claude';
import { geminiStandIn } from '../../test/stand-in/gemini';
import type { StandIn } from '../../test/stand-in/stand-in';
import type { Figure } from './figures';
import type { Plan } from './plan';
import type { Baseline, Ours } from './sides';
import type { Texts } from './texts';

export interface Bench {
  browser: BrowserName;
  rig: Rig;
  /** The first is the rig's own. The others are off. */
  sites: StandIn[];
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

export async function launchOnSites(
  browser: BrowserName,
  { installed = true } = {},
): Promise<Pick<Bench, 'rig' | 'sites'>> {
  const [site, alongside] = [await claudeStandIn(), [await chatgptStandIn(), await geminiStandIn()]];
  return { rig: await launch(browser, site, { alongside, installed }), sites: [site, ...alongside] };
}

export const within = ({ largest }: Plan, ...sizes: number[]): number[] => sizes.filter((size) => size <= largest);

/** A history with the memories that it would teach. */
export const holdHistory = ({ ours, claimsPerTurn }: Bench, turns: number): Promise<void> =>
  ours.holding({ turns, memories: Math.round(turns * claimsPerTurn) });
