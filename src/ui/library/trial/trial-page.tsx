import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scope } from '../../../domain/scope';
import { ScopeFields } from '../../memory/scope-fields';
import { ownScopeFor } from '../../memory/scopes';
import { useTrial } from '../../memory/trial';
import { overview } from '../../overview';
import { errorMessage } from '../../refusals';
import { PageBody, PageHeader } from '../page';
import { EagernessField } from '../settings/sending';
import { TrialResult } from './result';
import { trialWording } from './wording';

export function TrialPage(): JSX.Element {
  const words = trialWording.value;
  const [draft, setDraft] = useState('');
  const [chosen, setChosen] = useState<Partial<Scope>>({});
  const scope = ownScopeFor(chosen);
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
          <ScopeFields value={scope} onChange={setChosen} />
          {overview.value.settings.mode === 'off' && <p class="faint">{words.sendingIsOff}</p>}
        </div>
        {outcome ? (
          <TrialResult {...outcome} />
        ) : (
          <p class="faint" role="status">
            {error ? errorMessage(error) : draft.trim() && words.looking}
          </p>
        )}
      </PageBody>
    </>
  );
}
