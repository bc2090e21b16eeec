import { isEqual } from 'es-toolkit';
import type { SignIn, Site } from '../sites/site';

/**
 * Whose tab this is. All tabs share one sign-in, but a page goes on working for the account that it was loaded with.
 * So once the sign-in has changed, there is no telling who would get a message.
 */
export class TabAccount {
  private bound?: { account: string; under: SignIn };

  constructor(private readonly site: Site) {}

  /** Who owns this chat, or would own a new one. Undefined when that cannot be told. */
  async of(chatId?: string): Promise<string | undefined> {
    const now = await this.site.signIn();
    if (now.account) this.bound ??= { account: now.account, under: now };
    const { bound } = this;
    if (!bound || isEqual(now, bound.under)) return bound?.account;

    // Only the record of an existing chat can settle it.
    if (await this.owns(bound.account, chatId)) return bound.account;
    if (!now.account || !(await this.owns(now.account, chatId))) return undefined;
    this.bound = { account: now.account, under: now };
    return now.account;
  }

  /** The user's word holds until the sign-in changes. */
  async name(account: string): Promise<void> {
    this.bound = { account, under: await this.site.signIn() };
  }

  private async owns(account: string, chatId?: string): Promise<boolean> {
    return Boolean(chatId && (await this.site.readChat?.(account, chatId).catch(() => undefined)));
  }
}
