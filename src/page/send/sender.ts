import { signal, type ReadonlySignal } from '@preact/signals';
import { askWithRetry } from '../../platform/ask-with-retry';
import type { Site } from '../../sites/site';
import { findBlocks, renderBlock } from '../../text/block';
import type { Choices } from '../choices';
import type { Notices } from '../notices';
import type { DraftRecall } from '../draft-recall';
import type { TabTracker } from '../tab-tracker';
import type { Visit } from '../visit';
import { waitFor } from '../wait';
import { Delivery, matcherOf } from './delivery';
import { lastBlockIn, removeRange } from './editor-block';
import { readDraft, readEditor } from './editor-text';
import { EnterKey, variantOf, type EnterHint } from './enter-key';
import { cancel, isEnter, isModified, isWithin } from './gestures';
import { HeldSend, type Message, type Selection } from './held-send';
import { TypeAhead } from './type-ahead';

/** The user does not notice a shorter wait. */
const SHOW_WAITING_MS = 200;
/** A site empties its composer within this time, if a key press or click has sent the message. */
const REACTION_MS = 1000;

/** Intercepts Enter and the Send button. It holds a send that needs a block, and afterwards records what was sent. */
export class Sender {
  readonly enterHint = signal<EnterHint>();
  readonly typeAhead: TypeAhead;
  /** A send is being held, so a block in the composer must not be removed. */
  isHolding = false;
  readonly #enterKey: EnterKey;
  #isModifierDown = false;
  #hasWarnedOfLock = false;
  #latest?: Message;
  #delivery?: Delivery;
  /** Identifies the chat of `#delivery`. Unlike the visit, it stays the same when a first message changes the address. */
  #deliveryChoices?: Choices;

  constructor(
    private readonly site: Site,
    private readonly tracker: TabTracker,
    private readonly draftRecall: ReadonlySignal<DraftRecall>,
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
      this.#warnOfEarlySend();
    if (!(isKey ? isEnter(event) && isWithin(composer.editor(), event) : isWithin(composer.sendButton(), event)))
      return;
    if (this.isHolding) return cancel(event);
    const message = (this.#latest = this.#readMessage());
    if (!message) return;

    const { visit, draftRecall, draft, shown } = message;
    const hasIncluded = shown.some((item) => visit.choices.isIncluded(item));
    if (isKey && !this.#enterKey.sends(isModified(event))) {
      return void this.#watch(
        message,
        { items: [], skipReason: hasIncluded ? 'key' : undefined },
        variantOf(isModified(event)),
      );
    }
    // Some sites leave the page before they empty the composer.
    visit.recordSend(draft);
    if (findBlocks(draft).length > 0)
      return void this.#watch(message, { items: [], skipReason: hasIncluded ? 'editor' : undefined });
    const cached = draftRecall.cached(draft);
    const selection = cached && draftRecall.select(cached, shown, false);
    if (selection?.items.length === 0) return void this.#watch(message, selection);
    cancel(event);
    void this.#hold(message);
  }

  /** To be run whenever the page changes. */
  check(): void {
    this.enterHint.value = this.#enterKey.hint(this.#isModifierDown);
    if (this.tracker.currentVisit().choices === this.#deliveryChoices) this.#delivery?.check();
    else this.#delivery?.end();
  }

  trackModifier(event: KeyboardEvent): void {
    this.#isModifierDown = isModified(event);
  }

  /** The tab is closing, or Keepsake is stopping in it. */
  end(): void {
    this.#delivery?.end();
  }

  /** A site that is still loading takes a message in a plain box, and sends it by itself later. */
  #warnOfEarlySend(): void {
    const { route, state } = this.tracker.currentVisit();
    const { recalling = true, mode = 'automatic' } = state.value ?? {};
    if (route.isChat && !route.isPrivate && recalling && mode === 'automatic') this.notices.show('editor');
  }

  /** Keepsake can lock automatically, and its badge may be hidden. The notice is shown once each time that it is locked. */
  #warnIfLocked({ state, isPrivate }: Visit): void {
    if (!state.value || isPrivate.value) return;
    const { isLocked = false } = state.value;
    if (isLocked && !this.#hasWarnedOfLock) this.notices.show('locked');
    this.#hasWarnedOfLock = isLocked;
  }

  #readMessage(): Message | undefined {
    const visit = this.tracker.currentVisit();
    const editor = this.site.composer.editor();
    const draft = editor && readDraft(editor);
    if (!draft || !visit.route.isChat || !this.site.transcript.shows(visit.route.chatId)) return undefined;
    return { visit, draftRecall: this.draftRecall.value, editor, draft, shown: visit.choices.shown };
  }

  /** Lets the site handle the key or click, and checks whether it sent. `variant` is given for an Enter that may not send. */
  async #watch(message: Message, selection: Selection, variant?: string): Promise<void> {
    const { editor, draft } = message;
    const before = readEditor(editor);
    await waitFor(() => !editor.isConnected || readEditor(editor) !== before, REACTION_MS);
    if (message !== this.#latest || (editor.isConnected && matcherOf(draft, '')(readDraft(editor)))) return;
    this.#trackDelivery(message, selection, variant);
  }

  async #hold(message: Message): Promise<void> {
    const held = new HeldSend(this.site, this.tracker, this.typeAhead, message);
    const timer = setTimeout(() => this.notices.show('waiting'), SHOW_WAITING_MS);
    let selection: Selection = { items: [], skipReason: 'late' };
    this.isHolding = true;
    try {
      selection = await held.select().catch(() => selection);
      const sent = await held.send(selection);
      if (sent) this.#trackDelivery(message, sent);
    } finally {
      clearTimeout(timer);
      this.notices.hide('waiting');
      await this.typeAhead.release().finally(() => (this.isHolding = false));
    }
  }

  /** The message has left the composer. The receipt and the sent log depend on whether the site accepts it. */
  #trackDelivery({ visit, draftRecall, draft }: Message, { items, skipReason }: Selection, variant = ''): void {
    this.#delivery?.end();
    this.notices.hide();
    visit.recordSend(draft);
    const choices = (this.#deliveryChoices = visit.choices);
    const [place, block] = [visit.recallPlace.value, renderBlock(items, draft)];
    const restoreChoices = choices.recordSent(items);
    draftRecall.setDraft('');
    const sent = items.map(({ id, why }) => ({ id, byHand: why.type === 'by-hand' }));
    let recorded: Promise<string> | undefined;

    this.#delivery = new Delivery(this.site, matcherOf(draft, block), {
      onSent: (isShown) => {
        if (isShown) this.#enterKey.recordSent(variant);
        if (skipReason) this.notices.show(skipReason);
        this.#warnIfLocked(visit);
        choices.receipt.value = items;
        if (!block || !place) return;
        recorded = askWithRetry('recordSent', { place, block, items: sent });
        recorded.catch(() => {});
        this.draftRecall.value.invalidate();
      },
      onRefused: () => {
        const editor = this.site.composer.editor();
        const returned = block && editor && lastBlockIn(editor);
        if (returned) removeRange(editor, returned);
        if (skipReason) this.notices.hide(skipReason);
        restoreChoices();
        this.draftRecall.value.invalidate();
        recorded?.then((key) => askWithRetry('withdrawSent', { place: place!, key, items: sent })).catch(() => {});
      },
    });
    this.#delivery.check();
  }
}
