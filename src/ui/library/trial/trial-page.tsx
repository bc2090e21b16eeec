import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PERSONAL } from '../../../domain/scope';
import { Field, Select } from '../../components/field';
import { accountOptions, spaceName, spaceOptions } from '../../memory/scopes';
import { useTrial } from '../../memory/trial';
import { overview } from '../../overview';
import { sentenceFor } from '../../refusals';
import { PageBody, PageHeader } from '../page';
import { EagernessField } from '../settings/recalling';
import { Outcome } from './outcome';
import { trialWording } from './wording';

interface Venue {
  label: string;
  owner?: string;
  space: string;
}

/** Every space of every account, starting with the account that typed memories go to. */
function venues(): Venue[] {
  const { settings, owners } = overview.value;
  if (owners.length === 0) return [{ label: spaceName(PERSONAL), space: PERSONAL }];
  const usual = settings.owner || owners.at(-1)!.id;
  return accountOptions()
    .toSorted(([a], [b]) => Number(b === usual) - Number(a === usual))
    .flatMap(([owner, account]) =>
      spaceOptions(owner).map(([space, name]) => ({
        label: owners.length > 1 ? `${account} · ${name}` : name,
        owner,
        space,
      })),
    );
}

export function TrialPage(): JSX.Element {
  const words = trialWording.value;
  const [draft, setDraft] = useState('');
  const [venueIndex, setVenueIndex] = useState(0);
  const choices = venues();
  const { owner, space } = choices[venueIndex] ?? choices[0]!;
  const { value: outcome, error } = useTrial({ draft, owner, space });

  return (
    <>
      <PageHeader title={words.title}>
        <p class="faint">{words.lead}</p>
      </PageHeader>
      <PageBody>
        <div class="stack">
          <textarea
            class="input"
            rows={3}
            dir="auto"
            aria-label={words.draft}
            placeholder={words.example}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <EagernessField />
          {choices.length > 1 && (
            <Field label={words.where}>
              <Select
                value={venueIndex}
                options={choices.map(({ label }, index) => [index, label] as const)}
                onChange={setVenueIndex}
              />
            </Field>
          )}
          {overview.value.settings.mode === 'off' && <p class="faint">{words.sendingIsOff}</p>}
        </div>
        {outcome ? (
          <Outcome {...outcome} />
        ) : (
          <p class="faint" role="status">
            {error ? sentenceFor(error) : draft.trim() && words.looking}
          </p>
        )}
      </PageBody>
    </>
  );
}
