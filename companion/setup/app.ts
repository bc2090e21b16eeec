import type { CLAUDE_CODE, CLAUDE_DESKTOP } from '../client/names';
import type { Finding } from './report';

/** An application that the companion can add itself to. */
export interface App {
  id: typeof CLAUDE_CODE | typeof CLAUDE_DESKTOP;
  name: string;
  isPresent: boolean;
  isAdded(): boolean;
  /** Whether its configuration matches what `add` would write now. */
  isCurrent(): boolean;
  add(): void;
  /** Returns notes on what it left because it is the user's. */
  remove(): Finding[];
}
