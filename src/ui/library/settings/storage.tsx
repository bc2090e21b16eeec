import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../domain/limits';
import type { Replies, RequestOf } from '../../../domain/protocol';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { Field, Select } from '../../components/field';
import { showToast, withToast } from '../../components/toast';
import { formatCount } from '../../format';
import { overview } from '../../overview';
import { saveSettings } from '../../save-settings';
import { Group } from '../page';
import { amountOptions, ChoiceSetting } from './setting';
import { settingsWording } from './wording';

const CAPACITIES = [1000, 5000, 20_000, 50_000, LIMITS.memories];
const DAYS = [30, 90, 365];

type Retention = RequestOf<'previewRetention'>;

interface RetentionSettingProps {
  name: keyof Retention;
  label: string;
  hint: string;
}

/** Shortening the period erases data immediately and permanently, so a dialog first shows how much. */
function RetentionSetting({ name, ...labelProps }: RetentionSettingProps): JSX.Element {
  const words = settingsWording.value;
  const current = overview.value.settings[name];
  const [asked, setAsked] = useState<Replies['previewRetention'] & { days: number | null }>();

  async function choose(days: number | null): Promise<void> {
    const toErase = await ask('previewRetention', { keepTurnsDays: null, keepArchiveDays: null, [name]: days });
    if (toErase.chats + toErase.memories > 0) setAsked({ ...toErase, days });
    else await saveSettings({ [name]: days });
  }

  return (
    <div>
      <Field {...labelProps}>
        <Select<number | null>
          value={asked ? asked.days : current}
          options={[...amountOptions(DAYS, current, words.days), [null, words.forever]]}
          onChange={(days) => withToast(choose(days))}
        />
      </Field>
      {asked && (
        <Dialog
          title={asked.chats > 0 ? words.eraseChats(asked.chats) : words.eraseArchived(asked.memories)}
          action={words.eraseNow}
          isDestructive
          onSubmit={() => ask('changeSettings', { [name]: asked.days }).then(() => showToast(words.olderErased))}
          onClose={() => setAsked(undefined)}
        >
          <p class="faint">{words.eraseOlder(words.days(asked.days!))}</p>
        </Dialog>
      )}
    </div>
  );
}

export function StorageSettings(): JSX.Element {
  const words = settingsWording.value;
  return (
    <Group title={words.storage}>
      <ChoiceSetting
        name="capacity"
        label={words.capacity}
        hint={words.capacityHint}
        options={amountOptions(CAPACITIES, overview.value.settings.capacity, formatCount)}
      />
      <RetentionSetting name="keepTurnsDays" label={words.keepTurns} hint={words.keepTurnsHint} />
      <RetentionSetting name="keepArchiveDays" label={words.keepArchive} hint={words.keepArchiveHint} />
    </Group>
  );
}
