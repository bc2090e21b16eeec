import type { Settings } from '../domain/settings';
import { ask } from '../platform/ask';
import { perform } from './components/toast';
import { showSettings } from './overview';

/** Shows the change immediately, and reverts it if the engine refuses it. */
export function saveSettings(changes: Partial<Settings>): Promise<boolean> {
  const save = perform(ask('changeSettings', changes));
  showSettings(changes, save);
  return save;
}
