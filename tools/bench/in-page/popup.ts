// The popup's page, in a frame of its size. Unlike the toolbar's own, that can be watched from its first moment.
import { timed } from '../timed';

type View = typeof globalThis & { chrome: { runtime: { sendMessage(message: { type: string }): Promise<unknown> } } };

const view = (): View => document.querySelector('iframe')!.contentWindow as unknown as View;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

const hasRows = (): boolean => Boolean(view().document.querySelector<HTMLElement>('.row')?.offsetHeight);

export const closePopup = (): void => document.querySelector('iframe')?.remove();

/** Until its first rows are laid out. */
export function openPopup(): Promise<number> {
  closePopup();
  return timed(async () => {
    const frame = Object.assign(document.createElement('iframe'), { src: '/popup.html', width: 380, height: 580 });
    document.body.prepend(frame);
    while (!hasRows()) await nextTask();
  });
}

/** From a gesture until the rows that it asks for are laid out. */
function untilListed(gesture: () => void): Promise<number> {
  const { runtime } = view().chrome;
  const { sendMessage } = runtime;
  return timed(async () => {
    await new Promise((resolve) => {
      runtime.sendMessage = (message) => {
        const reply = sendMessage(message);
        if (message.type === 'listMemories') resolve(reply);
        return reply;
      };
      gesture();
    });
    runtime.sendMessage = sendMessage;
    await nextTask();
    hasRows();
  });
}

export const typeInPopup = (query: string): Promise<number> =>
  untilListed(() => {
    const field = view().document.querySelector<HTMLInputElement>('input[type=search]')!;
    field.value = query;
    field.dispatchEvent(new Event('input'));
  });

export const scrollPopup = (share: number): Promise<number> =>
  untilListed(() => {
    const list = view().document.querySelector('.paged-list')!;
    list.scrollTop = share * list.scrollHeight;
  });
