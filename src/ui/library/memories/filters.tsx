import type { JSX } from 'preact';
import type { MemoryFilter } from '../../../domain/protocol/library';
import { UNSORTED } from '../../../domain/scope';
import { DAY } from '../../../domain/time';
import { optionsOf, Select, type Options } from '../../components/field';
import { accountOptions, filterForAccount, sharedOptions, spaceOptions } from '../../memory/scopes';
import { topicOptions } from '../../memory/topics';
import { memoryWording } from '../../memory/wording';
import { aboutWording } from '../about/wording';
import { memoriesWording } from './wording';

type Period = keyof typeof memoriesWording.value.dates;

/** `period` is the menu choice from which `since` or `until` was computed. */
export type Filter = MemoryFilter & { period?: Period };

const DAYS = { day: 1, week: 7, month: 31, year: 365, older: 365 };

function within(period?: Period): Filter {
  const edge = period && Date.now() - DAYS[period] * DAY;
  return { period, since: period === 'older' ? undefined : edge, until: period === 'older' ? edge : undefined };
}

export function Filters({ filter, onChange }: { filter: Filter; onChange(changes: Filter): void }): JSX.Element {
  const words = memoriesWording.value;
  const names = memoryWording.value;
  const accounts = accountOptions();
  // Mentions have a page of their own.
  const statuses = optionsOf(names.statuses).filter(([status]) => status !== 'mention');
  const sorts = optionsOf(words.sorts);

  const select = <Key extends keyof Filter>(
    key: Key,
    label: string,
    any: string,
    options: Options<Filter[Key]>,
    changesFor = (value: Filter[Key] | undefined): Filter => ({ [key]: value }),
  ): JSX.Element => (
    <Select<Filter[Key] | undefined>
      label={label}
      value={filter[key]}
      options={[[undefined, any], ...options]}
      onChange={(value) => onChange(changesFor(value))}
    />
  );

  return (
    <>
      {filter.status !== 'mention' && select('status', words.status, words.anyStatus, statuses)}
      {select('kind', names.kind, words.anyKind, optionsOf(names.kindGroups))}
      {filter.section
        ? select('section', names.topic, words.anyTopic, optionsOf(aboutWording.value.sections))
        : select('topic', names.topic, words.anyTopic, topicOptions())}
      {select('space', names.space, words.anySpace, [
        ...spaceOptions(filter.owner),
        ...sharedOptions(filter.owner),
        [UNSORTED, names.unsorted],
      ])}
      {accounts.length > 1 &&
        select('owner', names.account, words.anyAccount, accounts, (account) =>
          filterForAccount(account, filter.space),
        )}
      {select('period', words.date, words.anyDate, optionsOf(words.dates), within)}
      <div class="push">
        {select(
          'sort',
          words.sort,
          filter.query ? words.bestMatch : words.sorts.newest,
          filter.query ? sorts : sorts.slice(1),
        )}
      </div>
    </>
  );
}
