import './memories.css';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../components/button';
import { MemoryPanel } from '../../memory/detail/detail';
import { commonWording } from '../../wording';
import { LinkMap } from './link-map';

/** The detail panel of a memory. Render it inside `.list-and-detail`. It calls `onOpen(undefined)` to close. */
export function SideDetail({ id, onOpen }: { id: string; onOpen(id: string | undefined): void }): JSX.Element {
  const close = (): void => onOpen(undefined);
  return (
    <MemoryPanel
      key={id}
      id={id}
      closeButton={<IconButton icon={X} label={commonWording.value.close} onClick={close} />}
      LinkMap={LinkMap}
      onOpen={onOpen}
      onClose={close}
    />
  );
}
