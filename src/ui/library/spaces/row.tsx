import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Menu } from '../../components/menu';
import { spacesWording } from './wording';

export interface Closable {
  onClose(): void;
}

export type OpenDialog = (closable: Closable) => JSX.Element;

/** A menu item that either runs immediately or opens a dialog. */
export type RowAction = { label: string } & ({ run(): unknown } | { dialog: OpenDialog });

/** Render `dialog`. It is undefined until `open` is called. */
export function useDialog(): { dialog?: JSX.Element; open(render: OpenDialog): void } {
  const [dialog, setDialog] = useState<JSX.Element>();
  return { dialog, open: (render) => setDialog(render({ onClose: () => setDialog(undefined) })) };
}

interface RowProps {
  name: string;
  hint: string;
  actions: (RowAction | false)[];
  children?: ComponentChildren;
}

export function Row({ name, hint, actions, children }: RowProps): JSX.Element {
  const { dialog, open } = useDialog();
  const items = actions
    .filter((action) => action !== false)
    .map((action) => ('run' in action ? action : { label: `${action.label}…`, run: () => open(action.dialog) }));
  return (
    <div class="field space-row" role="group" aria-label={name}>
      <p>
        <bdi>{name}</bdi>
        <span class="caption">{hint}</span>
      </p>
      <div class="cluster">
        {children}
        <Menu label={spacesWording.value.manage} icon={Ellipsis} items={items} />
        {dialog}
      </div>
    </div>
  );
}
