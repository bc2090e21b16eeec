import { computed, signal, type Signal } from '@preact/signals';
import type { PageState, Place } from '../domain/protocol/page';
import type { ChatSettings, Route } from '../sites/site';
import { splitBlock } from '../text/block';
import { Choices } from './choices';
import { openingLetters } from './opening-letters';

/** One stay on one address, and what is known of its chat. A late answer lands on its own visit and harms no other. */
export class Visit {
  readonly place = signal<Place>();
  readonly state = signal<PageState>();
  readonly accountUnknown = signal(false);
  readonly isPrivate: Signal<boolean>;
  /** The site has been asked for the chat's record, which may name a project or mark the chat private. */
  readonly checked: Signal<boolean>;
  /** The site may have this chat marked as private, and has not said. Until it does, nothing is stored or sent. */
  readonly mayBePrivate: Signal<boolean>;
  readonly choices: Choices;
  readonly startedAt = Date.now();
  /** When the message was sent that turns a blank page into this chat. */
  openedAt?: number;
  sentAt = 0;
  /** What was sent from this tab. A row on the screen does not say when. */
  readonly #sends: { gist: string; at: number }[];

  /** The place, once memories may go there. */
  readonly destination = computed(() =>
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

  /** It is too early to say whether memories may go here. */
  get undecided(): boolean {
    const state = this.state.value;
    return !this.isPrivate.value && (!state || (state.recalling && !!this.place.value && !this.checked.value));
  }

  noteSettings({ isPrivate, project }: ChatSettings): void {
    this.isPrivate.value ||= isPrivate;
    this.place.value &&= { ...this.place.value, project };
    this.mayBePrivate.value = false;
    this.checked.value = true;
  }

  timeOfSending(message: string): number | undefined {
    const gist = openingLetters(splitBlock(message).typed);
    return this.#sends.find((send) => send.gist === gist)?.at;
  }

  noteSend(text: string): void {
    this.sentAt = Date.now();
    this.#sends.push({ gist: openingLetters(text), at: this.sentAt });
    if (this.place.value && !this.route.chatId) this.openedAt ??= this.sentAt;
  }
}
