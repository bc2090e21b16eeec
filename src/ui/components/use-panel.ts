import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { restoreListFocus } from './paged-list';
import { useKeys } from './use-keys';

/** For a panel opened from a list: focuses the panel, closes it on Escape, then returns the focus to the list. */
export function usePanel(onClose: () => void): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  useKeys({ Escape: onClose });
  useLayoutEffect(() => {
    panel.current!.focus();
    return restoreListFocus;
  }, []);
  return panel;
}
