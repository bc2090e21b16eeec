import { endOfDay, parseISO } from 'date-fns';
import type { JSX } from 'preact';
import type { ChatFilter } from '../../../domain/protocol/history';
import { UNSORTED } from '../../../domain/scope';
import { SITES } from '../../../sites/catalogue';
import { Select, type Options } from '../../components/field';
import { historyWording } from '../../history/wording';
import { accountOptions, filterForAccount, spaceOptions } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { memoriesWording } from '../memories/wording';

interface ChatFiltersProps {
  filter: ChatFilter;
  onChange(changes: ChatFilter): void;
}

export function ChatFilters({ filter, onChange }: ChatFiltersProps): JSX.Element {
  const [words, names, { anySpace, anyAccount }] = [historyWording.value, memoryWording.value, memoriesWording.value];
  // List all sites, because imported chats may come from a site that has no account here.
  const sites = SITES.map(({ id, name }) => [id, name] as const);
  const accounts = accountOptions();

  const select = (
    key: 'site' | 'owner' | 'space',
    label: string,
    options: Options<string | undefined>,
  ): JSX.Element => (
    <Select
      label={label}
      value={filter[key]}
      options={options}
      onChange={(value) => onChange(key === 'owner' ? filterForAccount(value, filter.space) : { [key]: value })}
    />
  );
  const day = (key: 'since' | 'until', label: string): JSX.Element => (
    <label class="cluster caption">
      {label}
      <input
        class="input"
        type="date"
        onChange={({ currentTarget: { value } }) =>
          onChange({ [key]: value ? Number(key === 'since' ? parseISO(value) : endOfDay(parseISO(value))) : undefined })
        }
      />
    </label>
  );

  return (
    <>
      {select('site', words.site, [[undefined, words.anySite], ...sites])}
      {accounts.length > 1 && select('owner', names.account, [[undefined, anyAccount], ...accounts])}
      {select('space', names.space, [[undefined, anySpace], ...spaceOptions(filter.owner), [UNSORTED, names.unsorted]])}
      {day('since', words.from)}
      {day('until', words.to)}
    </>
  );
}
