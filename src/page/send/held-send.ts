import { delay } from 'es-toolkit';
import type { RecallItem } from '../../domain/recall';
import type { Site } from '../../sites/site';
import { renderBlock } from '../../text/block';
import type { SkipReason } from '../notices';
import type { DraftRecall } from '../draft-recall';
import type { TabTracker } from '../tab-tracker';
import type { Visit } from '../visit';
import { waitFor } from '../wait';
import { matcherOf } from './delivery';
import { appendBlock, lastBlockIn, removeRange } from './editor-block';
import { readDraft, readEditor } from './editor-text';
import { isEnabled, nextPressElsewhere } from './gestures';
import type { TypeAhead } from './type-ahead';

/** Long enough for the background and the model to start. At the deadline the message is sent with whatever is ready. */
const DEADLINE_MS = 1500;
/** The part of the deadline that is kept for recall without the model, if the model is late. */
const FALLBACK_MS = 200;
/** Send is enabled a moment after the text changes. */
const BUTTON_TIMEOUT_MS = 1500;
const SEND_TIMEOUT_MS = 4000;
/** After this long, the focus moves to the type-ahead box, so that an input method starts its next word there. */
const TAKE_FOCUS_MS = 60;

export interface Message {
  visit: Visit;
  draftRecall: DraftRecall;
  editor: HTMLElement;
  draft: string;
  /** What was on the chip when the user sent it. */
  shown: RecallItem[];
}

/** The items to send with a message, and the reason if expected ones are left out. */
export interface Selection {
  items: RecallItem[];
  skipReason?: SkipReason;
}

/** Gemini's editor turns these marks into formatting. */
const withoutMarks = (text: string): string => text.replace(/[*_~`]/g, '');

/** Holds one send just long enough to add the block. Whatever fails, the message is sent once or stays in the composer. */
export class HeldSend {
  constructor(
    private readonly site: Site,
    private readonly tracker: TabTracker,
    private readonly typeAhead: TypeAhead,
    private readonly message: Message,
  ) {}

  /** A click elsewhere ends the wait, so that the message is sent before the user leaves the chat. */
  async select(): Promise<Selection> {
    const { visit, draftRecall, draft, shown } = this.message;
    const waiting = new AbortController();
    const modelDeadline = performance.now() + DEADLINE_MS - FALLBACK_MS;
    const [late, clickedElsewhere] = [delay(DEADLINE_MS), nextPressElsewhere(this.site.composer, waiting.signal)];
    const decided = waitFor(() => !visit.isUndecided, DEADLINE_MS);
    // Another tab may have changed the account since these memories were chosen.
    const confirmed = decided.then(() => this.tracker.confirmAccount(visit));
    const recalled = decided.then(() => draftRecall.fetch(draft, Math.max(0, modelDeadline - performance.now())));

    const selected = (async (): Promise<Selection> => {
      const answer = await Promise.race([recalled, late]);
      const isLate = !answer || answer.partial;
      const selection = draftRecall.select(answer?.items ?? [], shown, isLate);
      const hasItems = selection.items.length > 0 || shown.some((item) => visit.choices.isIncluded(item));
      const isSameAccount = !hasItems || (await Promise.race([confirmed, late]));
      if (!isSameAccount) return { items: [], skipReason: isSameAccount === false ? 'account' : 'late' };
      return isLate && selection.items.length === 0 ? { items: [], skipReason: 'late' } : selection;
    })();
    const selection = await this.#withTypeAhead(Promise.race([selected, clickedElsewhere])).finally(() =>
      waiting.abort(),
    );
    return selection ?? { items: [], skipReason: 'late' };
  }

  /** Returns what was sent, or undefined if the message is still in the composer. */
  async send(selection: Selection): Promise<Selection | undefined> {
    const { editor, draft } = this.message;
    const wanted = renderBlock(selection.items, draft);
    const isAdded = !wanted || (await this.#insert(wanted));
    const block = isAdded ? wanted : '';
    const isMessage = matcherOf(draft, block);
    const hasLeft = (): boolean => !editor.isConnected || !isMessage(readDraft(editor));
    if ((await this.#clickSend(block)) && (await waitFor(hasLeft, SEND_TIMEOUT_MS))) {
      return isAdded ? selection : { items: [], skipReason: 'editor' };
    }
    await this.#removeBlock();
    return undefined;
  }

  #withTypeAhead<Value>(wait: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => this.typeAhead.takeFocus(), TAKE_FOCUS_MS);
    return wait.finally(() => clearTimeout(timer));
  }

  async #insert(block: string): Promise<boolean> {
    await this.typeAhead.untilWordEnds();
    if (!this.#composerHolds('')) return false;
    appendBlock(this.site.composer, this.message.editor, block);
    // The editor's own state catches up with its DOM only after this task.
    await delay(0);
    if (this.#composerHolds(block)) return true;
    await this.#removeBlock();
    return false;
  }

  async #clickSend(block: string): Promise<boolean> {
    const { composer } = this.site;
    const enabled = await this.#withTypeAhead(waitFor(() => isEnabled(composer.sendButton()), BUTTON_TIMEOUT_MS));
    if (!enabled || !this.#composerHolds(block)) return false;
    composer.sendButton()?.click();
    return true;
  }

  /** The same chat is open, and the composer holds the draft, this block and nothing else. */
  #composerHolds(block: string): boolean {
    const { visit, editor } = this.message;
    if (this.tracker.currentVisit() !== visit || !editor.isConnected) return false;
    const [text, draft] = [withoutMarks(readDraft(editor)), withoutMarks(this.message.draft)];
    return text.startsWith(draft) && text.slice(draft.length).trim() === withoutMarks(block);
  }

  async #removeBlock(): Promise<void> {
    await this.typeAhead.untilWordEnds();
    const { editor, draft } = this.message;
    if (!editor.isConnected) return;
    const text = readEditor(editor);
    const start = text.indexOf(draft) + draft.length;
    // The editor may have changed the block so much that `lastBlockIn` does not find it.
    const damaged = text.includes(draft) && text.slice(start).includes('memory>') && { start, end: text.length };
    const block = lastBlockIn(editor) ?? damaged;
    if (block) removeRange(editor, block);
    await delay(0);
  }
}
