import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { catchFocus } from './paged-list';
import { useKeys } from './use-keys';

/** For a panel that opens from a list: it takes the focus, closes on Escape and hands the focus back. */
export function usePanel(onClose: () => void): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  useKeys({ Escape: onClose });
  useLayoutEffect(() => {
    panel.current!.focus();
    return catchFocus;
  }, []);
  return panel;
}
