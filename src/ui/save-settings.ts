import type { Settings } from '../domain/settings';
import { ask } from '../platform/ask';
import { perform } from './components/toast';
import { overview, overviewAnswer, refreshOverview } from './overview';

/** Shows the change at once, and takes it back if the engine refuses it. */
export async function saveSettings(changes: Partial<Settings>): Promise<boolean> {
  overviewAnswer.value = { value: { ...overview.value, settings: { ...overview.value.settings, ...changes } } };
  const isSaved = await perform(ask('changeSettings', changes));
  refreshOverview();
  return isSaved;
}
