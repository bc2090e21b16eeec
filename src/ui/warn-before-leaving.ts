import { effect } from '@preact/signals';

/** Asks for confirmation before the tab is closed while `isBusy` is true. `isBusy` must read a signal. */
export function warnBeforeLeaving(isBusy: () => boolean): void {
  const warn = (event: Event): void => event.preventDefault();
  effect(() => {
    if (!isBusy()) return undefined;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  });
}
