import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { ErrorLine } from '../components/error-line';
import { lazy } from '../components/lazy';
import { Logo } from '../components/logo';
import { PassphraseField } from './passphrase-fields';
import { lockWording } from './wording';

const EraseDialog = lazy(async () => (await import('../library/settings/erase-dialog')).EraseDialog);

/** Replaces the content of every extension page while the store is locked. */
export function LockScreen(): JSX.Element {
  const words = lockWording.value;
  const form = useRef<HTMLFormElement>(null);
  const [passphrase, setPassphrase] = useState('');
  const [attempt, setAttempt] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const [isErasing, setErasing] = useState(false);
  useLayoutEffect(() => {
    const input = form.current!.querySelector('input')!;
    input.focus();
    input.select();
  }, [attempt.error]);

  function unlock(event: Event): void {
    event.preventDefault();
    if (attempt.isBusy || !passphrase) return;
    setAttempt({ isBusy: true });
    ask('unlock', { passphrase }).catch((error: unknown) => setAttempt({ error }));
  }

  return (
    <main class="unready">
      <form ref={form} class="stack lock-screen" onSubmit={unlock}>
        <Logo size={44} />
        <h1>{words.locked}</h1>
        <p class="faint">{words.lockedHint}</p>
        <PassphraseField label={words.passphrase} value={passphrase} onInput={setPassphrase} />
        <ErrorLine error={attempt.error} />
        <Button type="submit" variant="primary">
          {attempt.isBusy ? words.unlocking : words.unlock}
        </Button>
        <Button variant="quiet" onClick={() => setErasing(true)}>
          {words.forgotten}
        </Button>
      </form>
      {isErasing && <EraseDialog reason={words.forgottenHint} onClose={() => setErasing(false)} />}
    </main>
  );
}
