import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Dialog } from '../components/dialog';
import { showToast } from '../components/toast';
import { PassphraseField, useNewPassphrase } from './passphrase-fields';
import { lockWording } from './wording';

export type Purpose = 'set' | 'change' | 'remove';

export function PassphraseDialog({ purpose, onClose }: { purpose: Purpose; onClose(): void }): JSX.Element {
  const words = lockWording.value;
  const [current, setCurrent] = useState('');
  const [isWorking, setWorking] = useState(false);
  const { fields, passphrase: next } = useNewPassphrase();
  const [hint, done] = {
    set: [words.setWarning, words.wasSet] as const,
    change: [words.changeHint, words.wasChanged] as const,
    remove: [words.removeHint, words.wasRemoved] as const,
  }[purpose];

  async function submit(): Promise<void> {
    setWorking(true);
    await ask('changePassphrase', { current, next }).finally(() => setWorking(false));
    showToast(done);
  }

  return (
    <Dialog
      title={words[purpose]}
      action={words[purpose]}
      isDestructive={purpose === 'remove'}
      isIncomplete={(purpose !== 'set' && !current) || (purpose !== 'remove' && !next)}
      onSubmit={submit}
      onClose={onClose}
    >
      {purpose !== 'set' && <PassphraseField label={words.current} value={current} onInput={setCurrent} />}
      {purpose !== 'remove' && fields}
      <p class="faint" role="status">
        {isWorking ? words.working : hint}
      </p>
    </Dialog>
  );
}
