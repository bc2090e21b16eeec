import { delay } from 'es-toolkit';
import type { RecallItem } from '../../domain/recall';
import type { Site } from '../../sites/site';
import { renderBlock } from '../../text/block';
import type { Miss } from '../notices';
import type { Offer } from '../offer';
import type { Presence } from '../presence';
import type { Visit } from '../visit';
import { waitFor } from '../wait';
import { matcherOf } from './delivery';
import { appendBlock, lastBlockIn, removeRange } from './editor-block';
import { readDraft, readEditor } from './editor-text';
import { isEnabled, nextPressElsewhere } from './gestures';
import type { TypeAhead } from './type-ahead';

/** Long enough for the background and the model to wake. At the deadline the message goes with what there is. */
const DEADLINE_MS = 1500;
/** Left for keywords and core memories to serve when the model is late. */
const FALLBACK_MS = 200;
/** Send is enabled a moment after the text changes. */
const BUTTON_MS = 1500;
const LEAVING_MS = 4000;
/** A wait this long takes the focus, so that an input method starts its next word in the right place. */
const TAKE_FOCUS_MS = 60;

export interface Message {
  visit: Visit;
  offer: Offer;
  editor: HTMLElement;
  draft: string;
  /** What was on the chip when the user sent it. */
  shown: RecallItem[];
}

/** What goes with a message, and why anything stays behind that the user would expect to go. */
export interface Selection {
  items: RecallItem[];
  miss?: Miss;
}

/** Gemini's editor turns these marks into formatting. */
const withoutMarks = (text: string): string => text.replace(/[*_~`]/g, '');

/** Holds one send just long enough to add the block. Whatever fails, the message goes once or stays in the composer. */
export class HeldSend {
  constructor(
    private readonly site: Site,
    private readonly presence: Presence,
    private readonly typeAhead: TypeAhead,
    private readonly message: Message,
  ) {}

  /** Pressing elsewhere ends the wait, so that the message leaves before its chat is left. */
  async select(): Promise<Selection> {
    const { visit, offer, draft, shown } = this.message;
    const waiting = new AbortController();
    const modelDeadline = performance.now() + DEADLINE_MS - FALLBACK_MS;
    const [late, movedOn] = [delay(DEADLINE_MS), nextPressElsewhere(this.site.composer, waiting.signal)];
    const decided = waitFor(() => !visit.undecided, DEADLINE_MS);
    // Another tab may have changed the account since these memories were chosen.
    const confirmed = decided.then(() => this.presence.confirmAccount(visit));
    const recalled = decided.then(() => offer.fetch(draft, Math.max(0, modelDeadline - performance.now())));

    const selected = (async (): Promise<Selection> => {
      const answer = await Promise.race([recalled, late]);
      const isLate = !answer || answer.partial;
      const selection = offer.select(answer?.items ?? [], shown, isLate);
      const hasItems = selection.items.length > 0 || shown.some((item) => visit.choices.goes(item));
      const isSameAccount = !hasItems || (await Promise.race([confirmed, late]));
      if (!isSameAccount) return { items: [], miss: isSameAccount === false ? 'account' : 'late' };
      return isLate && selection.items.length === 0 ? { items: [], miss: 'late' } : selection;
    })();
    const selection = await this.#catchingKeys(Promise.race([selected, movedOn])).finally(() => waiting.abort());
    return selection ?? { items: [], miss: 'late' };
  }

  /** Returns what went, or nothing if the message is still in the composer. */
  async send(selection: Selection): Promise<Selection | undefined> {
    const { editor, draft } = this.message;
    const wanted = renderBlock(selection.items, draft);
    const isAdded = !wanted || (await this.#insert(wanted));
    const block = isAdded ? wanted : '';
    const isMessage = matcherOf(draft, block);
    const hasLeft = (): boolean => !editor.isConnected || !isMessage(readDraft(editor));
    if ((await this.#clickSend(block)) && (await waitFor(hasLeft, LEAVING_MS))) {
      return isAdded ? selection : { items: [], miss: 'editor' };
    }
    await this.#takeBack();
    return undefined;
  }

  #catchingKeys<Value>(wait: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => this.typeAhead.takeFocus(), TAKE_FOCUS_MS);
    return wait.finally(() => clearTimeout(timer));
  }

  async #insert(block: string): Promise<boolean> {
    await this.typeAhead.untilWordEnds();
    if (!this.#stands('')) return false;
    appendBlock(this.site.composer, this.message.editor, block);
    // The editor's own state catches up with its DOM only after this task.
    await delay(0);
    if (this.#stands(block)) return true;
    await this.#takeBack();
    return false;
  }

  async #clickSend(block: string): Promise<boolean> {
    const { composer } = this.site;
    const enabled = await this.#catchingKeys(waitFor(() => isEnabled(composer.sendButton()), BUTTON_MS));
    if (!enabled || !this.#stands(block)) return false;
    composer.sendButton()?.click();
    return true;
  }

  /** The same chat is open, and the composer holds the draft, this block and nothing else. */
  #stands(block: string): boolean {
    const { visit, editor } = this.message;
    if (this.presence.follow() !== visit || !editor.isConnected) return false;
    const [text, draft] = [withoutMarks(readDraft(editor)), withoutMarks(this.message.draft)];
    return text.startsWith(draft) && text.slice(draft.length).trim() === withoutMarks(block);
  }

  async #takeBack(): Promise<void> {
    await this.typeAhead.untilWordEnds();
    const { editor, draft } = this.message;
    if (!editor.isConnected) return;
    const text = readEditor(editor);
    const start = text.indexOf(draft) + draft.length;
    // The editor may have mangled the block beyond recognition.
    const mangled = text.includes(draft) && text.slice(start).includes('memory>') && { start, end: text.length };
    const block = lastBlockIn(editor) ?? mangled;
    if (block) removeRange(editor, block);
    await delay(0);
  }
}
