import type { SignIn, Site } from '../sites/site';

interface Binding {
  account: string;
  signIn: SignIn;
}

/**
 * The account that this tab belongs to. All tabs share one sign-in, but a page keeps using the account that it was
 * loaded with. After the sign-in changes, it is unknown which account would get a message.
 */
export class TabAccount {
  #binding?: Binding;
  /** The last successful check that a chat belongs to the bound account, so that a send need not repeat it. */
  #lastCheck?: string;

  constructor(private readonly site: Site) {}

  /** The account of this chat, or of a new one. Undefined if it is unknown. */
  async of(chatId?: string): Promise<string | undefined> {
    const now = await this.site.signIn();
    if (now.account) this.#bound ??= { account: now.account, signIn: now };
    const bound = this.#bound;
    if (!bound || (now.account === bound.signIn.account && now.mark === bound.signIn.mark)) return bound?.account;

    // The sign-in has changed. Only reading an existing chat's record can show which account has it.
    const check = JSON.stringify([bound, now, chatId]);
    if (check === this.#lastCheck || (await this.#owns(bound.account, chatId))) {
      this.#lastCheck = check;
      return bound.account;
    }
    if (!now.account || !(await this.#owns(now.account, chatId))) return undefined;
    this.#bound = { account: now.account, signIn: now };
    return now.account;
  }

  /** Uses the account that the user chose, until the sign-in changes. */
  async name(account: string): Promise<void> {
    this.#bound = { account, signIn: await this.site.signIn() };
  }

  /** Stored in the DOM, so that after an update the new script knows the account that the page was loaded with. */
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
