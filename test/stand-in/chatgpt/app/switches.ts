import { pageSwitches } from '../../app/switches';
import type { Switches } from '../switches';

export const switches = pageSwitches as Switches;
export const isNewLayout = switches.layout === 'new';
