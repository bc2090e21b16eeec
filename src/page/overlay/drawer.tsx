import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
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
  return (
    <div
      class={`card drawer ${name} ${open ? 'wide' : ''}`}
      onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
    >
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
