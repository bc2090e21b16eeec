import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Closable {
  onClose(): void;
}

export type RenderDialog = (closable: Closable) => JSX.Element;

/** Render `dialog`. It is undefined until `open` is called. */
export function useDialog(): { dialog?: JSX.Element; open(render: RenderDialog): void } {
  const [dialog, setDialog] = useState<JSX.Element>();
  return { dialog, open: (render) => setDialog(render({ onClose: () => setDialog(undefined) })) };
}
