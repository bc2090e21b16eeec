import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from './icon';

interface DrawerProps {
  name: string;
  title: string;
  preview: string;
  action: ComponentChildren;
  children: ComponentChildren;
}

/** One line that opens upwards into a list. */
export function Drawer({ name, title, preview, action, children }: DrawerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  // The caret stays in the composer, so listen on the window. The site still gets the key.
  useLayoutEffect(() => {
    const close = ({ key, isComposing }: KeyboardEvent): unknown => key === 'Escape' && !isComposing && setOpen(false);
    window.addEventListener('keydown', close, true);
    return () => window.removeEventListener('keydown', close, true);
  }, []);
  return (
    <div class={`card drawer ${name} ${open ? 'wide' : ''}`}>
      <div class="line">
        <button class="summary" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name="mark" />
          <span class="heading">
            <strong>{title}</strong>
            <span class="preview" title={preview}>
              {!open && preview}
            </span>
          </span>
          <Icon name="chevron" />
        </button>
        {action}
      </div>
      {open && <ul>{children}</ul>}
    </div>
  );
}
