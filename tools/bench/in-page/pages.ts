// Times the popup and the library in a frame, which can be watched from the moment it opens. The toolbar's popup cannot.
import { timed } from '../timed';

const TIMEOUT_MS = 30_000;
const POPUP_ROW = '.row';

type FrameWindow = typeof globalThis & {
  chrome: { runtime: { sendMessage(message: { type: string }): Promise<unknown> } };
};

const frameWindow = (): FrameWindow => document.querySelector('iframe')!.contentWindow as unknown as FrameWindow;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Reading the height forces a layout. */
const isLaidOut = (selector: string): boolean =>
  Boolean(frameWindow().document.querySelector<HTMLElement>(selector)?.offsetHeight);

export const closeFrame = (): void => document.querySelector('iframe')?.remove();

/** Until an element that matches `selector` is laid out. */
function openFrame(src: string, width: number, height: number, selector: string): Promise<number> {
  closeFrame();
  return timed(async () => {
    const frame = Object.assign(document.createElement('iframe'), { src, width, height });
    document.body.prepend(frame);
    const deadline = performance.now() + TIMEOUT_MS;
    while (!isLaidOut(selector)) {
      if (performance.now() > deadline) throw new Error(`${src} did not show ${selector}.`);
      await nextTask();
    }
  });
}

export const openPopup = (): Promise<number> => openFrame('/popup.html', 380, 580, POPUP_ROW);

export const openLibrary = (page: string, selector: string): Promise<number> =>
  openFrame(`/library.html#${page}`, 1180, 760, selector);

/** From a gesture until the rows that it asks for are laid out. */
function untilListed(gesture: () => void): Promise<number> {
  const { runtime } = frameWindow().chrome;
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
    isLaidOut(POPUP_ROW);
  });
}

export const typeInPopup = (query: string): Promise<number> =>
  untilListed(() => {
    const field = frameWindow().document.querySelector<HTMLInputElement>('input[type=search]')!;
    field.value = query;
    field.dispatchEvent(new Event('input'));
  });

export const scrollPopup = (share: number): Promise<number> =>
  untilListed(() => {
    const list = frameWindow().document.querySelector('.paged-list')!;
    list.scrollTop = share * list.scrollHeight;
  });
