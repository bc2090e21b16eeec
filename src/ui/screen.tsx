import './theme.css';
import { effect } from '@preact/signals';
import { render, type ComponentType, type JSX } from 'preact';
import { keepEmptyChildPositions } from '../page/overlay/empty-children';
import { onStoreChange } from '../platform/changes';
import { Button } from './components/button';
import { EmptyState } from './components/empty-state';
import { Toasts } from './components/toast';
import { ignoreRepeatedClicks } from './double-clicks';
import { TracesDialog } from './forgetting/traces-dialog';
import { locale } from './language';
import { followLock, isLocked } from './lock/follow-lock';
import { LockScreen } from './lock/lock-screen';
import { MemoryLimitDialog } from './memory/memory-limit-dialog';
import { overviewResult, refreshOverview } from './overview';
import { errorMessage } from './refusals';
import { commonWording } from './wording';

function Screen({ Content }: { Content: ComponentType }): JSX.Element {
  const { value, error } = overviewResult.value;
  const words = commonWording.value;
  if (isLocked.value) return <LockScreen />;
  if (!value) {
    return (
      <main class={error ? 'unready' : 'unready late'}>
        <EmptyState message={error ? errorMessage(error) : words.opening}>
          {!!error && <Button onClick={refreshOverview}>{words.tryAgain}</Button>}
        </EmptyState>
      </main>
    );
  }
  return (
    <>
      <Content />
      <TracesDialog />
      <MemoryLimitDialog />
      <Toasts />
    </>
  );
}

/** Renders one of the extension's pages in the user's language, and updates it when the store changes. */
export function startScreen(Content: ComponentType): void {
  refreshOverview();
  onStoreChange(refreshOverview);
  followLock();
  ignoreRepeatedClicks();
  keepEmptyChildPositions();
  effect(() => void (document.documentElement.lang = locale.value));
  render(<Screen Content={Content} />, document.body);
}
