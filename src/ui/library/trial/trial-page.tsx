import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field, Select } from '../../components/field';
import { useTrial } from '../../memory/trial';
import { overview } from '../../overview';
import { sentenceFor } from '../../refusals';
import { PageBody, PageHeader } from '../page';
import { EagernessField } from '../settings/recalling';
import { homes, type Home } from '../spaces/homes';
import { Outcome } from './outcome';
import { trialWording } from './wording';

/** Every space of every account, starting with the account that typed memories go to. */
function venues(): Home[] {
  const { settings, owners } = overview.value;
  const usual = settings.owner || owners.at(-1)?.id;
  return homes().toSorted((a, b) => Number(b.scope.owner === usual) - Number(a.scope.owner === usual));
}

export function TrialPage(): JSX.Element {
  const words = trialWording.value;
  const [draft, setDraft] = useState('');
  const [venueIndex, setVenueIndex] = useState(0);
  const choices = venues();
  const { scope } = choices[venueIndex] ?? choices[0]!;
  const { value: outcome, error } = useTrial({ draft, ...scope });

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
                options={choices.map(({ name }, index) => [index, name] as const)}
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
