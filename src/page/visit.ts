import { computed, signal, type Signal } from '@preact/signals';
import type { PageState, Place } from '../domain/protocol/page';
import type { ChatRecord, Route } from '../sites/site';
import { splitBlock } from '../text/block';
import { Choices } from './choices';
import { gistOf } from './gist';

/** The message that is about to turn a blank page into a chat. */
interface Opening {
  text: string;
  project: Place['project'];
  at: number;
}

/** One stay on one address, and what is known of its chat. A late answer lands on its own visit and harms no other. */
export class Visit {
  readonly place = signal<Place>();
  readonly state = signal<PageState>();
  readonly accountUnknown = signal(false);
  readonly isPrivate: Signal<boolean>;
  /** The site has been asked for the chat's record, which may name a project or mark the chat private. */
  readonly checked: Signal<boolean>;
  readonly choices: Choices;
  readonly startedAt = Date.now();
  opening?: Opening;
  sentAt = 0;
  /** What was sent from this tab. A row on the screen does not say when. */
  private readonly sends: { gist: string; at: number }[];

  /** The place, once memories may go there. */
  readonly destination = computed(() =>
    this.checked.value && !this.isPrivate.value && this.state.value?.recalling ? this.place.value : undefined,
  );

  constructor(
    readonly route: Route,
    previous?: Visit,
  ) {
    this.isPrivate = signal(route.isPrivate);
    this.checked = signal(!route.chatId);
    const continues = route.chatId && previous?.opening && !previous.route.chatId;
    this.opening = continues ? previous.opening : undefined;
    this.choices = continues ? previous.choices : new Choices();
    this.sends = continues ? previous.sends : [];
  }

  /** It is too early to say whether memories may go here. */
  get undecided(): boolean {
    const state = this.state.value;
    return !this.isPrivate.value && (!state || (state.recalling && !!this.place.value && !this.checked.value));
  }

  noteRecord({ isPrivate, project }: ChatRecord): void {
    this.isPrivate.value ||= isPrivate;
    this.place.value &&= { ...this.place.value, project };
    this.checked.value = true;
  }

  /** The screen names no project, but a chat that began in this tab began in a known one. */
  noteNoRecord(promptGists: string[]): void {
    const { opening, place } = this;
    const beganHere = opening && promptGists.some((gist) => gist.startsWith(gistOf(opening.text)));
    if (beganHere && place.value?.project === 'unknown') place.value = { ...place.value, project: opening.project };
    this.checked.value = true;
  }

  timeOfSending(message: string): number | undefined {
    const gist = gistOf(splitBlock(message).typed);
    return this.sends.find((send) => send.gist === gist)?.at;
  }

  noteSend(text: string): void {
    this.sentAt = Date.now();
    this.sends.push({ gist: gistOf(text), at: this.sentAt });
    const project = this.place.value?.project;
    if (project && !this.route.chatId) this.opening = { text, project, at: this.sentAt };
  }
}
