import type { ReadonlySignal } from '@preact/signals';
import { delay } from 'es-toolkit';
import type { RecallItem } from '../../domain/recall';
import { insist } from '../../platform/insist';
import type { Site } from '../../sites/site';
import { findBlocks, renderBlock } from '../../text/block';
import type { Offer } from '../offer';
import type { Presence } from '../presence';
import type { Visit } from '../visit';
import { waitFor } from '../wait';
import { appendBlock, lastBlockIn, removeRange } from './editor-block';
import { readDraft, readEditor } from './editor-text';
import { isEnabled, isSendGesture, nextOtherGesture } from './gestures';
import { didSend } from './outcome';

/** At the deadline the message goes as it is. */
const DEADLINE_MS = 400;
/** Left for keywords and core memories to serve when the model is late. */
const FALLBACK_MS = 100;
/** Send is enabled a moment after the text changes. */
const BUTTON_MS = 1500;

interface Message {
  visit: Visit;
  editor: HTMLElement;
  draft: string;
}

/** Holds a send just long enough to add the block. Whatever fails, the message goes once or stays in the composer. */
export class HeldSend {
  private holding = false;
  private underWay = 0;

  constructor(
    private readonly site: Site,
    private readonly presence: Presence,
    private readonly offer: ReadonlySignal<Offer>,
  ) {}

  /** A block in the composer is there on purpose. */
  get isBusy(): boolean {
    return this.underWay > 0;
  }

  intercept(event: KeyboardEvent | MouseEvent): void {
    if (!isSendGesture(this.site, event)) return;
    if (this.holding) return cancel(event);
    const visit = this.presence.follow();
    const editor = this.site.composer.editor();
    const draft = editor && readDraft(editor);
    if (!draft || !visit.route.isChat || !this.site.transcript.shows(visit.route.chatId)) return;
    visit.noteSend(draft);
    visit.choices.receipt.value = [];
    if (this.offer.value.known(draft)?.length === 0 || findBlocks(draft).length > 0) return;

    cancel(event);
    this.underWay++;
    void this.send({ visit, editor, draft }).finally(() => this.underWay--);
  }

  private async send(message: Message): Promise<void> {
    const { visit, draft } = message;
    let items: RecallItem[] = [];
    let clicked = false;
    this.holding = true;
    try {
      items = await this.itemsInTime(message);
      if (items.length > 0 && !(await this.insert(message, renderBlock(items, draft)))) items = [];
    } finally {
      clicked = await this.clickSend(message, renderBlock(items, draft));
      this.holding = false;
    }

    const place = visit.destination.value;
    const block = renderBlock(items, draft);
    if (!block || !place) return;
    if (!clicked || !(await didSend(this.site, block))) return this.takeBack(message);
    visit.choices.noteSent(items);
    const sent = items.map(({ id, why }) => ({ id, byHand: why.type === 'by-hand' }));
    this.offer.value.invalidate();
    insist('recordSent', { place, block, items: sent }).catch(() => {});
  }

  /** Typing on or clicking away ends the wait, so that the message leaves before it can be mixed with the next. */
  private async itemsInTime({ visit, draft }: Message): Promise<RecallItem[]> {
    const offer = this.offer.value;
    const modelDeadline = performance.now() + DEADLINE_MS - FALLBACK_MS;
    const decided = waitFor(() => !visit.undecided, DEADLINE_MS);
    // Another tab may have changed the account since these memories were chosen.
    let isSameAccount = false;
    const confirmed = decided.then(async () => (isSameAccount = await this.presence.confirmAccount(visit)));
    const recalled = decided.then(async () => {
      const found = await offer.fetch(draft, Math.max(0, modelDeadline - performance.now()));
      if (found.length > 0) await confirmed;
      return found;
    });
    const waiting = new AbortController();
    const late = delay(DEADLINE_MS).then(() => offer.going([]));
    const items = await Promise.race([recalled, late, nextOtherGesture(this.site, waiting.signal)]);
    waiting.abort();
    return (isSameAccount && items) || [];
  }

  private async insert(message: Message, block: string): Promise<boolean> {
    if (!this.stands(message, '')) return false;
    appendBlock(this.site.composer, message.editor, block);
    // The editor's own state catches up with its DOM only after this task.
    await delay(0);
    if (this.stands(message, block)) return true;
    this.takeBack(message);
    await delay(0);
    return false;
  }

  private async clickSend(message: Message, block: string): Promise<boolean> {
    const { composer } = this.site;
    const enabled = await waitFor(() => isEnabled(composer.sendButton()), BUTTON_MS);
    if (!enabled || !this.stands(message, block)) return false;
    composer.sendButton()?.click();
    return true;
  }

  /** The same chat is open, and the composer holds the draft, this block and nothing else. */
  private stands({ visit, editor, draft }: Message, block: string): boolean {
    if (this.presence.follow() !== visit || !editor.isConnected) return false;
    const text = readDraft(editor);
    return text.startsWith(draft) && text.slice(draft.length).trim() === block;
  }

  private takeBack({ editor, draft }: Message): void {
    if (!editor.isConnected) return;
    const text = readEditor(editor);
    const start = text.indexOf(draft) + draft.length;
    // The editor may have mangled the block beyond recognition.
    const mangled = text.includes(draft) && text.slice(start).includes('memory>') && { start, end: text.length };
    const block = lastBlockIn(editor) ?? mangled;
    if (block) removeRange(editor, block);
  }
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
