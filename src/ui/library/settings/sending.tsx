import type { JSX } from 'preact';
import { optionsOf } from '../../components/field';
import { overview } from '../../overview';
import { Group } from '../page';
import { amountOptions, ChoiceSetting } from './setting';
import { settingsWording } from './wording';

const BUDGETS = [100, 200, 400, 800, 2000];

export function EagernessField(): JSX.Element {
  const { eagerness, eagernessHint, eagernesses } = settingsWording.value;
  return <ChoiceSetting name="eagerness" label={eagerness} hint={eagernessHint} options={optionsOf(eagernesses)} />;
}

export function SendingSettings(): JSX.Element {
  const words = settingsWording.value;
  const budgets = amountOptions(BUDGETS, overview.value.settings.budget, words.about);
  return (
    <Group title={words.recalling}>
      <ChoiceSetting name="mode" label={words.mode} options={optionsOf(words.modes)} />
      <EagernessField />
      <ChoiceSetting name="budget" label={words.budget} hint={words.budgetHint} options={budgets} />
    </Group>
  );
}
