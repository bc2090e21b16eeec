import { Copy } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { commonWording } from '../wording';
import { Button } from './button';
import { Dialog } from './dialog';
import { showToast, withToast } from './toast';

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  showToast(commonWording.value.copied);
}

export const CopyButton = ({ label, text }: { label: string; text: string }): JSX.Element => (
  <Button icon={Copy} onClick={() => withToast(copy(text))}>
    {label}
  </Button>
);

interface CopyDialogProps {
  title: string;
  action?: string;
  /** The Copy button is disabled while this is empty. */
  text?: string;
  onClose(): void;
  children: ComponentChildren;
}

export const CopyDialog = ({ text, action = commonWording.value.copy, ...dialog }: CopyDialogProps): JSX.Element => (
  <Dialog action={action} isIncomplete={!text} onSubmit={() => copy(text!)} {...dialog} />
);
