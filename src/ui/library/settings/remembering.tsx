import { union, without } from 'es-toolkit';
import { Plus, X } from 'lucide-preact';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { neverWordsIn } from '../../../text/never-words';
import { IconButton } from '../../components/button';
import { Field, optionsOf, type Options } from '../../components/field';
import { Menu } from '../../components/menu';
import { AccountField } from '../../memory/account-field';
import { topicNames, topicOptions } from '../../memory/topics';
import { memoryWording } from '../../memory/wording';
import { overview } from '../../overview';
import { saveSettings } from '../../save-settings';
import { Group } from '../page';
import { ChoiceSetting, SettingRow } from './setting';
import { settingsWording } from './wording';

function Tags<Value>({
  tags,
  onRemove,
}: {
  tags: Options<Value>;
  onRemove(value: Value): unknown;
}): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <ul class="cluster">
      {tags.map(([value, name]) => (
        <li key={name} class="tag">
          <span class="one-line">{name}</span>
          <IconButton icon={X} label={settingsWording.value.remove(name)} onClick={() => onRemove(value)} />
        </li>
      ))}
    </ul>
  );
}

export function RememberingSettings(): JSX.Element {
  const words = settingsWording.value;
  const { neverTopics, neverWords } = overview.value.settings;

  function addWords({ key, isComposing, currentTarget: field }: TargetedKeyboardEvent<HTMLInputElement>): void {
    // Ignore the Enter that confirms text in an input method (IME).
    if (key !== 'Enter' || isComposing) return;
    const typed = neverWordsIn(field.value);
    field.value = '';
    if (typed.length > 0) void saveSettings({ neverWords: union(neverWords, typed) });
  }

  return (
    <Group title={words.remembering}>
      <ChoiceSetting
        name="sensitive"
        label={words.sensitive}
        hint={words.sensitiveHint}
        options={optionsOf(words.sensitives)}
      />
      <div class="stack">
        <SettingRow label={words.neverTopics} hint={words.neverHint}>
          <Menu
            label={words.addTopic}
            icon={Plus}
            items={topicOptions()
              .filter(([topic]) => !neverTopics.includes(topic))
              .map(([topic, label]) => ({ label, run: () => saveSettings({ neverTopics: [...neverTopics, topic] }) }))}
          />
        </SettingRow>
        <Tags
          tags={neverTopics.map((topic) => [topic, topicNames.value[topic]] as const)}
          onRemove={(topic) => saveSettings({ neverTopics: without(neverTopics, topic) })}
        />
      </div>
      <div class="stack">
        <Field label={words.neverWords} hint={words.neverWordsHint}>
          <input class="input" maxLength={100} placeholder={words.addWord} onKeyDown={addWords} />
        </Field>
        <Tags
          tags={neverWords.map((word) => [word, word] as const)}
          onRemove={(word) => saveSettings({ neverWords: without(neverWords, word) })}
        />
      </div>
      <AccountField
        label={words.account}
        defaultLabel={memoryWording.value.lastAccount}
        value={overview.value.settings.owner}
        onChange={(account) => saveSettings({ owner: account })}
      />
    </Group>
  );
}
