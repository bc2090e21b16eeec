import type { SignIn, Site } from '../sites/site';

interface Binding {
  account: string;
  under: SignIn;
}

/**
 * Whose tab this is. All tabs share one sign-in, but a page goes on working for the account that it was loaded with.
 * So once the sign-in has changed, there is no telling who would get a message.
 */
export class TabAccount {
  #binding?: Binding;
  /** The chat that last proved to be the bound account's, so that a send need not wait for its record again. */
  #proven?: string;

  constructor(private readonly site: Site) {}

  /** Who owns this chat, or would own a new one. Undefined when that cannot be told. */
  async of(chatId?: string): Promise<string | undefined> {
    const now = await this.site.signIn();
    if (now.account) this.#bound ??= { account: now.account, under: now };
    const bound = this.#bound;
    if (!bound || (now.account === bound.under.account && now.mark === bound.under.mark)) return bound?.account;

    // Only the record of an existing chat can settle it.
    const question = JSON.stringify([bound, now, chatId]);
    if (question === this.#proven || (await this.#owns(bound.account, chatId))) {
      this.#proven = question;
      return bound.account;
    }
    if (!now.account || !(await this.#owns(now.account, chatId))) return undefined;
    this.#bound = { account: now.account, under: now };
    return now.account;
  }

  /** The user's word holds until the sign-in changes. */
  async name(account: string): Promise<void> {
    this.#bound = { account, under: await this.site.signIn() };
  }

  /** Kept on the page, so that the script which follows an update does not take the current sign-in for the page's. */
  get #bound(): Binding | undefined {
    const kept = document.documentElement.dataset.keepsakeAccount;
    return (this.#binding ??= kept ? JSON.parse(kept) : undefined);
  }

  set #bound(binding: Binding) {
    document.documentElement.dataset.keepsakeAccount = JSON.stringify((this.#binding = binding));
  }

  async #owns(account: string, chatId?: string): Promise<boolean> {
    return Boolean(chatId && (await this.site.readChat?.(account, chatId).catch(() => undefined)));
  }
}
