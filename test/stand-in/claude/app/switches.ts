import { pageSwitches } from '../../app/switches';
import type { Switches } from '../switches';

export const switches = pageSwitches as Switches;
export const merged = switches.frontEnd === 'merged';

export const testId = (name: string): { 'data-testid': string } => ({
  'data-testid': switches.renamed ? `v2-${name.toUpperCase()}` : name,
});
