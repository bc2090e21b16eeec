import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * Ends the card that gets the returned ref. It waits for a hidden tab to be seen, and while the user is at any card
 * beside it, since those would move.
 */
export function useExpiry(milliseconds: number, onDone: () => void): RefObject<HTMLDivElement | null> {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isAttended = (): unknown => card.current?.parentElement?.matches(':hover, :focus-within');
    const timer = setInterval(() => document.hidden || isAttended() || onDone(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return card;
}
