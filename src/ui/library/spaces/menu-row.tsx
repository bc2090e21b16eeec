import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Menu } from '../../components/menu';
import { useDialog, type RenderDialog } from '../../components/use-dialog';
import { spacesWording } from './wording';

/** A menu item that either runs immediately or opens a dialog. */
export type RowAction = { label: string } & ({ run(): unknown } | { dialog: RenderDialog });

interface MenuRowProps {
  name: string;
  hint: string;
  actions: (RowAction | false)[];
  children?: ComponentChildren;
}

export function MenuRow({ name, hint, actions, children }: MenuRowProps): JSX.Element {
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
