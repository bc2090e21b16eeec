import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../domain/limits';
import { idWithinSite, siteKey, siteOf } from '../../domain/scope';
import { ask } from '../../platform/ask';
import { tellTab } from '../../platform/tabs';
import { Dialog } from '../components/dialog';
import { Field, Select } from '../components/field';
import { accountOptions } from '../memory/scopes';
import { sitesWording } from './wording';

const ANOTHER = '';

/** For a tab whose account is unknown. The user picks a known account of this site, or names a new one. */
export function ChooseAccountDialog({
  tabId,
  site,
  onClose,
}: {
  tabId: number;
  site: string;
  onClose(): void;
}): JSX.Element {
  const words = sitesWording.value;
  const known = accountOptions().filter(([id]) => siteOf(id) === site);
  // No account is preselected, because a wrong choice would send another account's memories.
  const [chosen, setChosen] = useState(ANOTHER);
  const [typed, setTyped] = useState('');
  const name = typed.trim();

  async function apply(): Promise<void> {
    const existing = chosen || known.find(([, label]) => label === name)?.[0];
    const owner = existing ?? siteKey(site, crypto.randomUUID());
    await tellTab(tabId, { type: 'nameAccount', account: idWithinSite(owner) });
    if (!existing) await ask('nameAccount', { owner, name });
  }

  return (
    <Dialog
      title={words.accountTitle}
      action={words.useAccount}
      isIncomplete={!chosen && !name}
      onSubmit={apply}
      onClose={onClose}
    >
      {known.length > 0 && (
        <Field label={words.account}>
          <Select value={chosen} options={[...known, [ANOTHER, words.anotherAccount]]} onChange={setChosen} />
        </Field>
      )}
      {!chosen && (
        <Field label={words.accountName}>
          <input
            class="input"
            maxLength={LIMITS.nameCharacters}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
      )}
      <p class="caption">{words.nameHint}</p>
    </Dialog>
  );
}
