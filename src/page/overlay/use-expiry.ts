import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * Calls `onDone` after a time, for the card that gets the returned ref. It waits while the tab is hidden, and while the
 * user points at or focuses any of the cards, because the others would move.
 */
export function useExpiry(milliseconds: number, onDone: () => void): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isInUse = (): unknown => card.current?.parentElement?.matches(':hover, :focus-within');
    const timer = setInterval(() => document.hidden || isInUse() || onDone(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return card;
}
