import { delay } from 'es-toolkit';
import { isTooLarge, emptyOversizedTurns } from '../domain/chat-limits';
import type { CapturedChat, CapturedTurn } from '../domain/protocol/page';
import { isRefusal } from '../domain/refusal';
import { ask } from '../platform/ask';
import { HttpError, UnexpectedFormat, type ChatRecord, type ChatSettings, type Site } from '../sites/site';
import { openingLetters } from './opening-letters';
import { NOT_STORED, type NotStored } from './notices';
import { readUnreadChats } from './unread-chats';
import type { Visit } from './visit';

/** The pause before each attempt. The site's record can lag behind its page. */
const RETRY_PAUSES_MS = [0, 500, 1500, 4000];

type Reading = Pick<ChatRecord, 'title' | 'turns'>;

export interface CaptureListener {
  /** Whether an attempt found the chat in a known format. */
  onRead(understood: boolean): void;
  /** The engine has stored the chat. The user should be told of what it learns from `since` on. */
  onCaptured(place: CapturedChat['place'], since: number): void;
  /** Called once for each cause. */
  onNotStored(cause: NotStored): void;
}

/** Captures one visit's chat. The page says when a turn has ended; the site's record says what was said. */
export class Capture {
  #isDue = true;
  #hasUnsavedReply = false;
  #round = 0;
  #capturedAt = 0;
  #retryAt = 0;
  #hasReadOthers = false;
  #isOpening = false;
  #lastTurnId?: string;
  readonly #seenPrompts = new Set<string>();
  readonly #causes = new Set<NotStored>();

  constructor(
    private readonly site: Site,
    private readonly visit: Visit,
    private readonly listener: CaptureListener,
  ) {}

  /** To be run whenever the page changes. */
  check(): void {
    if (!this.#place) return;
    const replying = this.#isOnScreen && this.site.transcript.isReplying();
    if (replying && !this.#hasUnsavedReply) this.#markUnread();
    if (replying) this.#isDue = this.#hasUnsavedReply = true;
    // A reply can be over before it is seen to be busy.
    const last = this.#lastPromptOnScreen();
    // On a site without records, earlier messages are captured too as they load.
    const prompt = this.site.readChat ? last : `${this.site.transcript.prompts().length} ${last}`;
    const isNew = last !== '' && !this.#seenPrompts.has(prompt);
    const awaitsEnd = this.site.readChat ? this.visit.checked.value || this.#round > 0 : !isNew;
    if (replying && awaitsEnd) return;
    // An opened chat is rendered while its record is being read. That must not start a second read.
    if (this.#isOpening && !this.#isDue) return;
    this.#seenPrompts.add(prompt);
    if (!this.#isDue && !isNew) return;
    this.#isDue = replying;
    void this.#captureWithRetries();
  }

  /** Call this when the user leaves the chat, which may be during a reply. */
  async end(): Promise<void> {
    const hasUnsaved = this.#hasUnsavedReply || this.visit.sentAt > this.#capturedAt;
    if (hasUnsaved) await this.#tryOnce(++this.#round, true).catch(() => {});
    this.#round++;
  }

  /** There is no time left to ask the site, so a message that awaits its reply is stored from the screen. */
  saveBeforeClosing(): void {
    const screen = this.#hasUnsavedReply && this.site.readChat && !this.visit.mayBePrivate.value && this.#readScreen();
    if (screen) this.#store(upToLastMessage(screen), 'screen', Date.now()).catch(() => {});
  }

  /** If this tab closes before the reply ends, the next tab will read the chat. */
  #markUnread(): void {
    const { site, visit } = this;
    const place = this.#place;
    if (place && site.readChat && visit.state.value?.remembering) ask('noteUnread', { place }).catch(() => {});
  }

  /** Undefined while the chat must not be read. */
  get #place(): CapturedChat['place'] | undefined {
    const { place, state, isPrivate } = this.visit;
    const allowed = !isPrivate.value && (state.value?.remembering || state.value?.recalling);
    return allowed && place.value?.chatId ? { ...place.value, chatId: place.value.chatId } : undefined;
  }

  get #isOnScreen(): boolean {
    const { chatId } = this.visit.route;
    return this.site.route().chatId === chatId && this.site.transcript.shows(chatId);
  }

  #lastPromptOnScreen(): string {
    return this.#isOnScreen ? openingLetters(this.site.transcript.prompts().at(-1)?.textContent ?? '') : '';
  }

  async #captureWithRetries(): Promise<void> {
    const round = ++this.#round;
    for (const pause of RETRY_PAUSES_MS) {
      const wait = Math.max(pause, this.#retryAt - Date.now());
      if (wait > 0) await delay(wait);
      if (round !== this.#round) return;
      const isOpening = (this.#isOpening = round === 1 && pause === 0);
      const isDone = await this.#tryOnce(round, pause === RETRY_PAUSES_MS.at(-1)).catch(() => false);
      this.#isOpening = false;
      if (isOpening && round === this.#round) this.check();
      if (isDone) return;
    }
  }

  /** True when there is no need to try again. */
  async #tryOnce(round: number, isLast: boolean): Promise<boolean> {
    const place = this.#place;
    if (!place) return true;
    const seenAt = Date.now();
    if (!this.site.readChat) return this.#readTail(seenAt);
    let record: ChatRecord;
    try {
      record = await this.site.readChat(place.account, place.chatId);
    } catch (error) {
      if (error instanceof HttpError) this.#retryAt = error.retryAt;
      await this.#fallBackOnScreen(place, error, seenAt);
      return false;
    }
    this.listener.onRead(true);
    await this.#applySettings(place, record);
    if (round !== this.#round || this.#isReplying) return true;
    if (!isLast && this.#isBehindPage(record)) return false;

    await this.#store(record, 'tree', seenAt);
    for (const prompt of promptsOf(record.turns)) this.#seenPrompts.add(prompt);
    this.#lastTurnId = record.turns.at(-1)?.id;
    this.#hasUnsavedReply = this.#isReplying;
    if (this.visit.state.value?.remembering && !this.#hasReadOthers) readUnreadChats(this.site, place).catch(() => {});
    this.#hasReadOthers = true;
    return true;
  }

  async #applySettings(place: CapturedChat['place'], settings: ChatSettings): Promise<void> {
    this.visit.applySettings(settings);
    if (settings.isPrivate) await ask('skipChat', { place, reason: 'private' });
  }

  get #isReplying(): boolean {
    return this.#isOnScreen && this.site.transcript.isReplying();
  }

  #isBehindPage({ turns, finished }: ChatRecord): boolean {
    if (this.#hasUnsavedReply && (!finished || turns.at(-1)?.id === this.#lastTurnId)) return true;
    const prompt = this.#lastPromptOnScreen();
    return prompt !== '' && !promptsOf(turns).includes(prompt);
  }

  #readScreen(): Reading | undefined {
    const screen = this.#isOnScreen ? this.site.transcript.read() : undefined;
    for (const turn of screen?.turns ?? []) if (turn.role === 'user') turn.at = this.visit.sendTimeOf(turn.text);
    return screen;
  }

  /** Reads the rendered messages instead. They do not show whether the chat is private, so the site must confirm that first. */
  async #fallBackOnScreen(place: CapturedChat['place'], error: unknown, seenAt: number): Promise<void> {
    const { site, visit } = this;
    if (visit.mayBePrivate.value) {
      const settings = await site.readChatSettings?.(place.account, place.chatId).catch(() => undefined);
      if (settings) await this.#applySettings(place, settings);
      visit.checked.value = true;
    }
    if (!this.#place) return;
    this.#markUnread();
    const screen = visit.mayBePrivate.value ? undefined : this.#readScreen();
    const isUnreadable = visit.mayBePrivate.value || screen?.turns.length === 0;
    if (error instanceof UnexpectedFormat || (isUnreadable && navigator.onLine)) this.listener.onRead(false);
    if (screen && !this.#isReplying) await this.#store(screen, 'screen', seenAt);
  }

  /** For a site without records. The messages are gone once the user leaves, so each is stored before its reply ends. */
  async #readTail(seenAt: number): Promise<boolean> {
    // A site with no record marks a private chat on its page, and has no projects.
    this.visit.applySettings({ isPrivate: false, project: 'none' });
    const screen = this.#readScreen();
    if (!screen?.turns.length) return false;
    const isReplying = this.#isReplying;
    await this.#store(isReplying ? upToLastMessage(screen) : screen, 'tail', seenAt);
    this.#hasUnsavedReply = isReplying;
    return isReplying || screen.turns.at(-1)?.role === 'assistant';
  }

  async #store({ title, turns }: Reading, from: CapturedChat['from'], seenAt: number): Promise<void> {
    const { visit } = this;
    const place = this.#place;
    if (!place || turns.length === 0) return;
    try {
      await ask('capture', {
        place,
        url: this.site.chatUrl(place.chatId),
        title,
        turns: emptyOversizedTurns(turns),
        from,
        seenAt,
      });
    } catch (error) {
      const cause = NOT_STORED.find((code) => isRefusal(error, code));
      if (!cause) throw error;
      // Another attempt would be refused too.
      return this.#report(cause);
    }
    if (turns.some(isTooLarge)) this.#report('message-too-large');
    this.#capturedAt = seenAt;
    // The site's clock may be behind ours, so a message that was just sent or answered counts whatever its time.
    const last = turns.findLast(({ role }) => role === 'user');
    const answeredAt = last && (this.#hasUnsavedReply || visit.sendTimeOf(last.text)) ? last.at : undefined;
    this.listener.onCaptured(place, Math.min(visit.openedAt ?? visit.startedAt, answeredAt ?? Infinity));
  }

  #report(cause: NotStored): void {
    if (!this.#causes.has(cause) && this.visit.state.value?.remembering) this.listener.onNotStored(cause);
    this.#causes.add(cause);
  }
}

const upToLastMessage = ({ title, turns }: Reading): Reading => ({
  title,
  turns: turns.slice(0, turns.findLastIndex(({ role }) => role === 'user') + 1),
});

const promptsOf = (turns: CapturedTurn[]): string[] =>
  turns.filter(({ role }) => role === 'user').map(({ text }) => openingLetters(text));
