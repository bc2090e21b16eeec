import { computed, signal, type Signal } from '@preact/signals';
import type { PageState, Place, TabDescription, TabHealth } from '../domain/protocol/page';
import { askWithRetry } from '../platform/ask-with-retry';
import type { Site } from '../sites/site';
import { TabAccount } from './tab-account';
import { Visit } from './visit';

/** The background sleeps after 30 seconds without a request. */
const STAY_AWAKE_MS = 15_000;

/** Follows the tab from chat to chat, and tells the engine the tab's place and health. */
export class TabTracker {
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

  /** The visit for the current address. It starts a new one if the address has changed. */
  currentVisit(): Visit {
    const route = this.site.route();
    const last = this.visit.peek();
    if (JSON.stringify(route) !== JSON.stringify(last.route)) this.visit.value = new Visit(route, last);
    return this.visit.peek();
  }

  describe(visit: Visit = this.currentVisit()): TabDescription {
    const place = visit.isPrivate.value ? undefined : visit.place.value;
    return { health: this.health.value, place: this.#withProjectName(place) };
  }

  /** Sends the tab's state to the engine. Checking the account can cost a request to the site, and `known` skips that. */
  async greet(account: 'ask' | 'known' = 'ask'): Promise<void> {
    const visit = this.currentVisit();
    const isLocated = account === 'known' && (visit.place.value || visit.accountUnknown.value);
    this.#greetedAt = Date.now();
    try {
      // Nothing is read from the page before the user consents, not even the account.
      if (!this.settings.value?.consented)
        this.settings.value = await askWithRetry('greet', { health: this.health.value });
      if (this.settings.value.consented && !isLocated) await this.#locate(visit);
      if (visit !== this.visit.value) return;
      const state = await askWithRetry('greet', this.describe(visit));
      // The language setting cannot be read while the store is locked.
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

  /** Whether a message sent now would still reach the visit's account. */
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

  /** If the account becomes unknown, an existing chat keeps its place, because its messages still belong to that account. */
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
