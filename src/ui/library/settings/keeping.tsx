import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../domain/limits';
import type { Replies, RequestOf } from '../../../domain/protocol';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { Field, Select } from '../../components/field';
import { perform, showToast } from '../../components/toast';
import { formatCount } from '../../format';
import { overview } from '../../overview';
import { saveSettings } from '../../save-settings';
import { Group } from '../page';
import { amounts, ChoiceSetting } from './setting';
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
function RetentionSetting({ name, ...described }: RetentionSettingProps): JSX.Element {
  const words = settingsWording.value;
  const present = overview.value.settings[name];
  const [asked, setAsked] = useState<Replies['previewRetention'] & { days: number | null }>();

  async function choose(days: number | null): Promise<void> {
    const going = await ask('previewRetention', { keepTurnsDays: null, keepArchiveDays: null, [name]: days });
    if (going.chats + going.memories > 0) setAsked({ ...going, days });
    else await saveSettings({ [name]: days });
  }

  return (
    <div>
      <Field {...described}>
        <Select<number | null>
          value={asked ? asked.days : present}
          options={[...amounts(DAYS, present, words.days), [null, words.forever]]}
          onChange={(days) => perform(choose(days))}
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

export function Keeping(): JSX.Element {
  const words = settingsWording.value;
  return (
    <Group title={words.keeping}>
      <ChoiceSetting
        name="capacity"
        label={words.capacity}
        hint={words.capacityHint}
        options={amounts(CAPACITIES, overview.value.settings.capacity, formatCount)}
      />
      <RetentionSetting name="keepTurnsDays" label={words.keepTurns} hint={words.keepTurnsHint} />
      <RetentionSetting name="keepArchiveDays" label={words.keepArchive} hint={words.keepArchiveHint} />
    </Group>
  );
}
