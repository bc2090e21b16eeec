import type { CLAUDE_CODE, CLAUDE_DESKTOP } from '../client/names';

/** An application that the companion can add itself to. */
export interface App {
  id: typeof CLAUDE_CODE | typeof CLAUDE_DESKTOP;
  name: string;
  isPresent: boolean;
  isAdded(): boolean;
  /** It is added just as `add` would add it now. */
  isCurrent(): boolean;
  add(): void;
  remove(): void;
}
