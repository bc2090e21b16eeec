import './menu.css';
import { clamp } from 'es-toolkit';
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button';

interface MenuProps {
  label: string;
  icon: LucideIcon;
  items: { label: string; run(): unknown }[];
}

const MARGIN = 12;

/** Moves an open menu so that all of it is visible. */
function keepInView(list: HTMLElement | null): void {
  if (!list) return;
  const { left, right, bottom } = list.getBoundingClientRect();
  const bounds = (list.closest('main') ?? document.body).getBoundingClientRect();
  const across = clamp(0, bounds.left + MARGIN - left, bounds.right - MARGIN - right);
  list.style.translate = `${across}px ${Math.min(0, bounds.bottom - MARGIN - bottom)}px`;
}

/** A button with a drop-down menu of actions. */
export function Menu({ label, icon, items }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const menuItems = (): HTMLElement[] => [...root.current!.querySelectorAll<HTMLElement>('[role=menuitem]')];
  useLayoutEffect(() => menuItems()[0]?.focus(), [isOpen]);

  function close(): void {
    root.current!.querySelector('button')!.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const position = menuItems().indexOf(event.target as HTMLElement);
    if (step)
      menuItems()
        .at((position + step) % items.length)
        ?.focus();
    else if (event.key === 'Escape') close();
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={root}
      class="menu"
      onFocusOut={({ relatedTarget }) => root.current?.contains(relatedTarget as Node | null) || setOpen(false)}
    >
      <Button variant="quiet" icon={icon} aria-haspopup="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </Button>
      {isOpen && (
        <div ref={keepInView} role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {items.map((item) => (
            <button
              role="menuitem"
              tabIndex={-1}
              onClick={() => {
                close();
                item.run();
              }}
            >
              {item.label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
