import { computed, signal, type Signal } from '@preact/signals';
import type { PageState, Place } from '../domain/protocol/page';
import type { ChatSettings, Route } from '../sites/site';
import { splitBlock } from '../text/block';
import { Choices } from './choices';
import { openingLetters } from './opening-letters';

/** The state of the tab from one navigation to the next. A late answer changes only the visit that asked for it. */
export class Visit {
  readonly place = signal<Place>();
  readonly state = signal<PageState>();
  readonly accountUnknown = signal(false);
  readonly isPrivate: Signal<boolean>;
  /** The site has been asked for the chat's record, which may name a project or mark the chat private. */
  readonly checked: Signal<boolean>;
  /** The site has not yet said whether this chat is private. Until it does, nothing is stored or sent. */
  readonly mayBePrivate: Signal<boolean>;
  readonly choices: Choices;
  readonly startedAt = Date.now();
  /** When the first message was sent, if the chat was started in this tab. */
  openedAt?: number;
  sentAt = 0;
  /** The messages sent from this tab, with their times. The page does not show times. */
  readonly #sends: { key: string; at: number }[];

  /** The place, or undefined while memories may not be sent there. */
  readonly recallPlace = computed(() =>
    !this.mayBePrivate.value && !this.isPrivate.value && !this.accountUnknown.value && this.state.value?.recalling
      ? this.place.value
      : undefined,
  );

  constructor(
    readonly route: Route,
    previous?: Visit,
  ) {
    this.isPrivate = signal(route.isPrivate);
    this.checked = signal(!route.chatId);
    this.mayBePrivate = signal(!!route.chatId);
    const continues = route.chatId && previous?.openedAt && !previous.route.chatId;
    this.openedAt = continues ? previous.openedAt : undefined;
    this.choices = continues ? previous.choices : new Choices();
    this.#sends = continues ? previous.#sends : [];
  }

  /** It is not yet known whether memories may be sent here. */
  get isUndecided(): boolean {
    const state = this.state.value;
    return !this.isPrivate.value && (!state || (state.recalling && !!this.place.value && !this.checked.value));
  }

  applySettings({ isPrivate, project }: ChatSettings): void {
    this.isPrivate.value ||= isPrivate;
    this.place.value &&= { ...this.place.value, project };
    this.mayBePrivate.value = false;
    this.checked.value = true;
  }

  sendTimeOf(message: string): number | undefined {
    const key = openingLetters(splitBlock(message).typed);
    return this.#sends.find((send) => send.key === key)?.at;
  }

  recordSend(text: string): void {
    this.sentAt = Date.now();
    this.#sends.push({ key: openingLetters(text), at: this.sentAt });
    if (this.place.value && !this.route.chatId) this.openedAt ??= this.sentAt;
  }
}
