import type { Settings } from '../domain/settings';
import { ask } from '../platform/ask';
import { withToast } from './components/toast';
import { showSettings } from './overview';

/** Shows the change immediately, and reverts it if the engine refuses it. */
export function saveSettings(changes: Partial<Settings>): Promise<boolean> {
  const save = withToast(ask('changeSettings', changes));
  showSettings(changes, save);
  return save;
}
