import type { JSX } from 'preact';
import { LIMITS } from '../../../domain/limits';
import type { Options } from '../../components/field';
import { formatCount } from '../../format';
import { overview } from '../../overview';
import { Group } from '../page';
import { amounts, ChoiceSetting } from './setting';
import { settingsWording } from './wording';

const CAPACITIES = [1000, 5000, 20_000, 50_000, LIMITS.memories];
const DAYS = [30, 90, 365];

export function Keeping(): JSX.Element {
  const words = settingsWording.value;
  const { capacity, keepTurnsDays, keepArchiveDays } = overview.value.settings;
  const spans = (present: number | null): Options<number | null> => [
    ...amounts(DAYS, present, words.days),
    [null, words.forever],
  ];
  return (
    <Group title={words.keeping}>
      <ChoiceSetting
        name="capacity"
        label={words.capacity}
        hint={words.capacityHint}
        options={amounts(CAPACITIES, capacity, formatCount)}
      />
      <ChoiceSetting
        name="keepTurnsDays"
        label={words.keepTurns}
        hint={words.keepTurnsHint}
        options={spans(keepTurnsDays)}
      />
      <ChoiceSetting
        name="keepArchiveDays"
        label={words.keepArchive}
        hint={words.keepArchiveHint}
        options={spans(keepArchiveDays)}
      />
    </Group>
  );
}
