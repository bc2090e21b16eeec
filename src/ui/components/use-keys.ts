import { useLayoutEffect } from 'preact/hooks';

const TEXT_INPUTS = 'textarea, select, input:not([type=checkbox], [type=radio])';

/**
 * Page-wide keyboard shortcuts, named by `KeyboardEvent.key`, with the prefix `mod+` for Ctrl or ⌘. They are disabled
 * while a text field has the focus or a dialog is open.
 */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actions[`${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.key}`];
      if (!action || event.altKey || event.repeat || event.defaultPrevented) return;
      if ((event.target as Element).matches(TEXT_INPUTS) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}
