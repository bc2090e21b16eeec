import type { Composer } from '../../sites/site';

const IME_KEY_CODE = 229;

/** With or without Ctrl or Cmd. Shift and Alt make a new line, and an input method's Enter confirms a word. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !(event.shiftKey || event.altKey || event.isComposing || event.keyCode === IME_KEY_CODE);

export const isModified = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey;

export const isWithin = (element: Element | null, { target }: Event): boolean =>
  target instanceof Node && !!element?.contains(target);

export const isEnabled = (button: HTMLButtonElement | null): boolean =>
  button?.disabled === false && button.ariaDisabled !== 'true';

export function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Resolves when the user presses outside the composer, before the click takes effect. */
export const nextPressElsewhere = (composer: Composer, signal: AbortSignal): Promise<undefined> =>
  new Promise((resolve) => {
    const options = { capture: true, signal };
    addEventListener('pointerdown', (event) => isWithin(composer.frame(), event) || resolve(undefined), options);
  });
