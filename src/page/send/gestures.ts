import type { Site } from '../../sites/site';
import { enterSends, hasOpenMenu } from './enter-key';

const IME_KEY_CODE = 229;

const isPlainEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' &&
  !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) &&
  !(event.isComposing || event.keyCode === IME_KEY_CODE);

const isWithin = (element: Element | null, { target }: Event): boolean =>
  target instanceof Node && !!element?.contains(target);

export const isEnabled = (button: HTMLButtonElement | null): boolean =>
  button?.disabled === false && button.ariaDisabled !== 'true';

/** True only when the site would surely send. In any doubt the event is left to the site. */
export function isSendGesture({ composer, transcript }: Site, event: KeyboardEvent | MouseEvent): boolean {
  if (!event.isTrusted) return false;
  if (!('key' in event)) return isWithin(composer.sendButton(), event);
  return (
    isPlainEnter(event) &&
    isWithin(composer.editor(), event) &&
    composer.sendButton() !== null &&
    enterSends() &&
    !hasOpenMenu(composer.editor()) &&
    !transcript.isReplying()
  );
}

/** Resolves when the user moves on to anything but sending again, before that takes effect. */
export const nextOtherGesture = ({ composer }: Site, signal: AbortSignal): Promise<undefined> =>
  new Promise((resolve) => {
    const options = { capture: true, signal };
    addEventListener('keydown', (event) => isPlainEnter(event) || resolve(undefined), options);
    addEventListener('pointerdown', (event) => isWithin(composer.sendButton(), event) || resolve(undefined), options);
  });
