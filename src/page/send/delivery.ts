import type { Site } from '../../sites/site';
import { lettersOf } from '../../text/letters';
import { openingLetters } from '../opening-letters';
import { readDraft } from './editor-text';

/** How long after a reply has ended, or has failed to start, the site may still refuse the message. */
const QUIET_MS = 4000;
const CHECK_EVERY_MS = 500;

export interface DeliveryListener {
  /** `isShown` is false when the chat does not show the message, but nothing suggests that it was refused. */
  onSent(isShown: boolean): void;
  /** The site put the message back. `onSent` may have come first, since a site may show a message before it is accepted. */
  onRefused(): void;
}

/** Follows a message from when it leaves the composer until the site can no longer refuse it. */
export class Delivery {
  #state: 'pending' | 'sent' | 'over' = 'pending';
  #busyAt = Date.now();
  readonly #timer = setInterval(() => this.check(), CHECK_EVERY_MS);

  constructor(
    private readonly site: Site,
    private readonly isMessage: (text: string) => boolean,
    private readonly listener: DeliveryListener,
  ) {}

  /** To be run whenever the page changes. */
  check(): void {
    if (this.#state === 'over') return;
    const { composer, transcript } = this.site;
    const editor = composer.editor();
    if (transcript.isReplying()) this.#busyAt = Date.now();
    if (this.isMessage(transcript.prompts().at(-1)?.textContent ?? '')) this.#confirm(true);
    else if (editor && this.isMessage(readDraft(editor))) {
      this.#stop();
      this.listener.onRefused();
    }
    if (Date.now() - this.#busyAt > QUIET_MS) this.end();
  }

  /** Stops watching, and counts the message as sent. */
  end(): void {
    this.#confirm(false);
    this.#stop();
  }

  #confirm(isShown: boolean): void {
    if (this.#state !== 'pending') return;
    this.#state = 'sent';
    this.listener.onSent(isShown);
  }

  #stop(): void {
    this.#state = 'over';
    clearInterval(this.#timer);
  }
}

/** Recognises a message in the composer or the chat, however it is formatted there: by its block, or else by its start. */
export function matcherOf(draft: string, block: string): (text: string) => boolean {
  const key = block ? lettersOf(block) : openingLetters(draft);
  // The user may have typed more after it, and a site may put a hidden label before it.
  const partOf = (text: string): string => (block ? text.slice(-2 * block.length - 2000) : text.slice(0, 4000));
  return (text) => (key ? lettersOf(partOf(text)).includes(key) : text.includes(draft));
}
