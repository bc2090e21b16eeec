import { browser, type Browser } from 'wxt/browser';
import { errorToFailure, type Envelope } from '../domain/envelope';
import { parseRequest, type ParsedRequest } from '../domain/parse-request';
import { requests, type Handlers } from '../domain/protocol';
import { noticeRequests } from '../domain/protocol/chat-requests';
import { pageRequests } from '../domain/protocol/page';
import { Refusal } from '../domain/refusal';
import type { SiteAccess } from '../domain/site';
import { isOn } from './site-access';

/** A valid request, and the chat tab that made it if it was one. */
export type ServedRequest = ParsedRequest<typeof requests> & { tabId?: number };

function validated(
  message: { type?: unknown; request?: unknown },
  sender: Browser.runtime.MessageSender,
): ServedRequest {
  const type = String(message.type);
  const isOurPage = sender.url?.startsWith(browser.runtime.getURL('/')) ?? false;
  const isForPages = Object.hasOwn({ ...pageRequests, ...noticeRequests }, type) && !sender.tab?.incognito;
  if (Object.hasOwn(requests, type) && !isOurPage && !isForPages) {
    throw new Refusal('not-allowed', `A chat page may not ask for ${type}.`);
  }
  return { ...parseRequest(requests, type, message.request), tabId: isOurPage ? undefined : sender.tab?.id };
}

/** A page is served only while its site is on, and only for that site's accounts. */
async function checkSite({ request }: ServedRequest, site?: SiteAccess): Promise<void> {
  if (!site || !(await isOn(site))) throw new Refusal('not-allowed', 'This site is turned off.');
  if ('place' in request && request.place && request.place.site !== site.id)
    throw new Refusal('not-allowed', 'A chat page may ask only about its own site.');
}

interface Hooks {
  /** Every valid request waits for this. */
  before(): Promise<unknown>;
  /** Sees each valid request as it starts, with the promise of its reply. */
  observe(served: ServedRequest, reply: Promise<unknown>): void;
}

/** Answers the requests that `ask` sends. */
export function serve(sites: SiteAccess[], handlers: Handlers, { before, observe }: Hooks): void {
  async function answer(message: object, sender: Browser.runtime.MessageSender): Promise<Envelope<unknown>> {
    try {
      const served = validated(message, sender);
      if (served.tabId !== undefined)
        await checkSite(
          served,
          sites.find(({ host }) => host === new URL(sender.url!).host),
        );
      await before();
      const reply = (handlers[served.type] as (request: unknown) => Promise<unknown>)(served.request);
      observe(served, reply);
      return { value: await reply };
    } catch (error) {
      return errorToFailure(error);
    }
  }

  browser.runtime.onMessage.addListener((message: { to?: string } | null, sender, respond) => {
    if (message?.to !== 'engine') return undefined;
    void answer(message, sender).then(respond);
    return true;
  });
}
