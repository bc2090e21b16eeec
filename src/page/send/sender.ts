import { signal, type ReadonlySignal } from '@preact/signals';
import { askWithRetry } from '../../platform/ask-with-retry';
import type { Site } from '../../sites/site';
import { findBlocks, renderBlock } from '../../text/block';
import type { Choices } from '../choices';
import type { Notices } from '../notices';
import type { Offer } from '../offer';
import type { Presence } from '../presence';
import type { Visit } from '../visit';
import { waitFor } from '../wait';
import { Delivery, matcherOf } from './delivery';
import { lastBlockIn, removeRange } from './editor-block';
import { readDraft, readEditor } from './editor-text';
import { EnterKey, variantOf, type EnterHint } from './enter-key';
import { cancel, isEnter, isModified, isWithin } from './gestures';
import { HeldSend, type Message, type Selection } from './held-send';
import { TypeAhead } from './type-ahead';

/** A shorter wait is not felt. */
const SAY_WAITING_MS = 200;
/** How soon a site empties its composer, if a gesture that was left to it sends. */
const REACTION_MS = 1000;

/** Watches the user send: holds the sends that take memories, and says afterwards what went. */
export class Sender {
  readonly enterHint = signal<EnterHint>();
  readonly typeAhead: TypeAhead;
  /** A block in the composer is there on purpose. */
  isHolding = false;
  readonly #enterKey: EnterKey;
  #isModifierDown = false;
  #hasSaidLocked = false;
  #latest?: Message;
  #delivery?: Delivery;
  /** Stands for the chat of `delivery`, since it outlasts the change of address after a first message. */
  #deliveryChoices?: Choices;

  constructor(
    private readonly site: Site,
    private readonly presence: Presence,
    private readonly offer: ReadonlySignal<Offer>,
    private readonly notices: Notices,
  ) {
    this.#enterKey = new EnterKey(site);
    this.typeAhead = new TypeAhead(site.composer);
  }

  intercept(event: KeyboardEvent | MouseEvent): void {
    const { composer } = this.site;
    const isKey = 'key' in event;
    if (!event.isTrusted) return;
    if (isKey && this.isHolding) return this.typeAhead.takeKey(event);
    if (isKey && isEnter(event) && event.target instanceof HTMLTextAreaElement && !composer.editor())
      this.#noteEarlySend();
    if (!(isKey ? isEnter(event) && isWithin(composer.editor(), event) : isWithin(composer.sendButton(), event)))
      return;
    if (this.isHolding) return cancel(event);
    const message = (this.#latest = this.#readMessage());
    if (!message) return;

    const { visit, offer, draft, shown } = message;
    const lost = shown.some((item) => visit.choices.goes(item));
    if (isKey && !this.#enterKey.sends(isModified(event))) {
      return void this.#watch(message, { items: [], miss: lost ? 'key' : undefined }, variantOf(isModified(event)));
    }
    // Some sites leave the page before they empty the composer.
    visit.noteSend(draft);
    if (findBlocks(draft).length > 0)
      return void this.#watch(message, { items: [], miss: lost ? 'editor' : undefined });
    const known = offer.known(draft);
    const selection = known && offer.select(known, shown, false);
    if (selection?.items.length === 0) return void this.#watch(message, selection);
    cancel(event);
    void this.#hold(message);
  }

  /** To be run whenever the page changes. */
  check(): void {
    this.enterHint.value = this.#enterKey.hint(this.#isModifierDown);
    if (this.presence.follow().choices === this.#deliveryChoices) this.#delivery?.check();
    else this.#delivery?.end();
  }

  noteModifier(event: KeyboardEvent): void {
    this.#isModifierDown = isModified(event);
  }

  /** The tab is closing, or Keepsake is stopping in it. */
  end(): void {
    this.#delivery?.end();
  }

  /** A site that is still loading takes a message in a plain box, and sends it by itself later. */
  #noteEarlySend(): void {
    const { route, state } = this.presence.follow();
    const { recalling = true, mode = 'automatic' } = state.value ?? {};
    if (route.isChat && !route.isPrivate && recalling && mode === 'automatic') this.notices.show('editor');
  }

  /** It locks by itself, and its badge may be out of sight. Once is enough for someone who leaves it locked. */
  #sayIfLocked({ state, isPrivate }: Visit): void {
    if (!state.value || isPrivate.value) return;
    const { isLocked = false } = state.value;
    if (isLocked && !this.#hasSaidLocked) this.notices.show('locked');
    this.#hasSaidLocked = isLocked;
  }

  #readMessage(): Message | undefined {
    const visit = this.presence.follow();
    const editor = this.site.composer.editor();
    const draft = editor && readDraft(editor);
    if (!draft || !visit.route.isChat || !this.site.transcript.shows(visit.route.chatId)) return undefined;
    return { visit, offer: this.offer.value, editor, draft, shown: visit.choices.shown };
  }

  /** Leaves the gesture to the site, and sees whether it sends. `variant` is given for an Enter that may not. */
  async #watch(message: Message, selection: Selection, variant?: string): Promise<void> {
    const { editor, draft } = message;
    const before = readEditor(editor);
    await waitFor(() => !editor.isConnected || readEditor(editor) !== before, REACTION_MS);
    if (message !== this.#latest || (editor.isConnected && matcherOf(draft, '')(readDraft(editor)))) return;
    this.#follow(message, selection, variant);
  }

  async #hold(message: Message): Promise<void> {
    const held = new HeldSend(this.site, this.presence, this.typeAhead, message);
    const timer = setTimeout(() => this.notices.show('waiting'), SAY_WAITING_MS);
    let selection: Selection = { items: [], miss: 'late' };
    this.isHolding = true;
    try {
      selection = await held.select().catch(() => selection);
      const sent = await held.send(selection);
      if (sent) this.#follow(message, sent);
    } finally {
      clearTimeout(timer);
      this.notices.hide('waiting');
      await this.typeAhead.release().finally(() => (this.isHolding = false));
    }
  }

  /** The message has left the composer. The receipt and the sent log follow what the site does with it. */
  #follow({ visit, offer, draft }: Message, { items, miss }: Selection, variant = ''): void {
    this.#delivery?.end();
    this.notices.hide();
    visit.noteSend(draft);
    const choices = (this.#deliveryChoices = visit.choices);
    const [place, block] = [visit.destination.value, renderBlock(items, draft)];
    const restoreChoices = choices.noteSent(items);
    offer.follow('');
    const sent = items.map(({ id, why }) => ({ id, byHand: why.type === 'by-hand' }));
    let recorded: Promise<string> | undefined;

    this.#delivery = new Delivery(this.site, matcherOf(draft, block), {
      onSent: (isShown) => {
        if (isShown) this.#enterKey.noteSent(variant);
        if (miss) this.notices.show(miss);
        this.#sayIfLocked(visit);
        choices.receipt.value = items;
        if (!block || !place) return;
        recorded = askWithRetry('recordSent', { place, block, items: sent });
        recorded.catch(() => {});
        this.offer.value.invalidate();
      },
      onRefused: () => {
        const editor = this.site.composer.editor();
        const returned = block && editor && lastBlockIn(editor);
        if (returned) removeRange(editor, returned);
        if (miss) this.notices.hide(miss);
        restoreChoices();
        this.offer.value.invalidate();
        recorded?.then((key) => askWithRetry('withdrawSent', { place: place!, key, items: sent })).catch(() => {});
      },
    });
    this.#delivery.check();
  }
}
