import type { Site } from '../../sites/site';
import { waitFor } from '../wait';
import { lastBlockIn } from './editor-block';

const PATIENCE_MS = 4000;

const squeezed = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** After the click on Send: whether the message left, rather than staying in the composer or coming back to it. */
export async function didSend({ composer, transcript }: Site, block: string): Promise<boolean> {
  const isInComposer = (): boolean => {
    const editor = composer.editor();
    return !!editor && !!lastBlockIn(editor);
  };
  const isInChat = (): boolean => {
    const ending = transcript
      .prompts()
      .at(-1)
      ?.textContent.slice(-2 * block.length);
    return squeezed(ending ?? '').includes(squeezed(block));
  };

  if (!(await waitFor(() => !isInComposer(), PATIENCE_MS))) return false;
  await waitFor(() => isInChat() || isInComposer(), PATIENCE_MS);
  return !isInComposer();
}
