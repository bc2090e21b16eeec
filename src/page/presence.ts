import { computed, signal, type Signal } from '@preact/signals';
import type { PageState, Place, TabDescription, TabHealth } from '../domain/protocol/page';
import { askWithRetry } from '../platform/ask-with-retry';
import type { Site } from '../sites/site';
import { TabAccount } from './tab-account';
import { Visit } from './visit';

/** The background sleeps after 30 seconds of silence. */
const STAY_AWAKE_MS = 15_000;

/** Follows the tab from chat to chat, and keeps the engine told of where it is and how it fares. */
export class Presence {
  readonly visit: Signal<Visit>;
  /** The engine's last answer, whichever chat it was for. */
  readonly settings = signal<Pick<PageState, 'consented' | 'language'>>();
  readonly composerLost = signal(false);
  readonly captureLost = signal(false);
  /** There is a composer, at an address that we do not know as a chat. */
  readonly pageUnknown = signal(false);
  readonly #account: TabAccount;
  readonly #projectNames = new Map<string, string | undefined>();
  #greetedAt = 0;

  readonly health = computed((): TabHealth => {
    const { isPrivate, accountUnknown } = this.visit.value;
    if (isPrivate.value) return 'private';
    if (accountUnknown.value) return 'no-account';
    if (this.pageUnknown.value) return 'unknown-page';
    return this.composerLost.value || this.captureLost.value ? 'site-changed' : 'ok';
  });

  constructor(private readonly site: Site) {
    this.#account = new TabAccount(site);
    this.visit = signal(new Visit(site.route()));
  }

  /** The visit that the address names at this moment. */
  follow(): Visit {
    const route = this.site.route();
    const last = this.visit.peek();
    if (JSON.stringify(route) !== JSON.stringify(last.route)) this.visit.value = new Visit(route, last);
    return this.visit.peek();
  }

  describe(visit: Visit = this.follow()): TabDescription {
    const place = visit.isPrivate.value ? undefined : visit.place.value;
    return { health: this.health.value, place: this.#withProjectName(place) };
  }

  /** Asking who is signed in can cost a request to the site, so news from the engine goes by what is `known`. */
  async greet(account: 'ask' | 'known' = 'ask'): Promise<void> {
    const visit = this.follow();
    const isLocated = account === 'known' && (visit.place.value || visit.accountUnknown.value);
    this.#greetedAt = Date.now();
    try {
      // Not even the account is read before the user agrees.
      if (!this.settings.value?.consented)
        this.settings.value = await askWithRetry('greet', { health: this.health.value });
      if (this.settings.value.consented && !isLocated) await this.#locate(visit);
      if (visit !== this.visit.value) return;
      const state = await askWithRetry('greet', this.describe(visit));
      // A locked store cannot tell the language.
      if (!state.isLocked) this.settings.value = state;
      visit.state.value = state;
      void this.#nameProject(visit);
    } catch {
      // The next keystroke tries again.
      this.#greetedAt = 0;
    }
  }

  stayAwake(): void {
    if (Date.now() - this.#greetedAt > STAY_AWAKE_MS) void this.greet();
  }

  /** Whether a message sent now would still reach the account that the visit is placed under. */
  async confirmAccount(visit: Visit): Promise<boolean> {
    const account = visit.place.value?.account;
    await this.#locate(visit);
    return !!account && !visit.accountUnknown.value && account === visit.place.value?.account;
  }

  async nameAccount(account: string): Promise<void> {
    await this.#account.name(account);
    await this.greet();
  }

  /** An address gives only a project's id. The site is asked for its name once in each tab. */
  async #nameProject({ place: { value: place }, state }: Visit): Promise<void> {
    if (typeof place?.project !== 'object' || place.project.name || !state.value?.remembering) return;
    const { id } = place.project;
    if (this.#projectNames.has(id)) return;
    this.#projectNames.set(id, undefined);
    this.#projectNames.set(id, await this.site.readProjectName?.(place.account, id).catch(() => undefined));
    await this.greet('known');
  }

  #withProjectName(place?: Place): Place | undefined {
    if (typeof place?.project !== 'object') return place;
    const { id, name = this.#projectNames.get(id) } = place.project;
    return { ...place, project: { id, name } };
  }

  /** A chat that has lost its account keeps its place, since what was said in it is still that account's. */
  async #locate(visit: Visit): Promise<void> {
    const { isChat, chatId, project: named } = visit.route;
    if (!isChat || visit.isPrivate.value) return;
    const account = await this.#account.of(chatId);
    visit.accountUnknown.value = !account;
    if (account ? account === visit.place.value?.account : chatId) return;
    const project: Place['project'] = named ?? (chatId && this.site.readChat ? 'unknown' : 'none');
    visit.place.value = account ? { site: this.site.id, account, chatId, project } : undefined;
  }
}
