import { delay, once } from 'es-toolkit';
import { shortHash } from '../../text/hash';
import { cookie } from '../dom';
import type { SignIn } from '../site';
import { accountIndex } from './route';
import { SELECTORS } from './selectors';

const EMAIL_ADDRESS = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/;
const POLL_MS = 50;
const POLLS_AFTER_LOAD = 40;

/** Google replaces this cookie when the user signs out and in. Only its hash is kept, to detect a change. */
const currentMark = (): string => shortHash(cookie('SAPISID') ?? '');

async function accountOnPage(): Promise<string | undefined> {
  for (let polls = 0; polls < POLLS_AFTER_LOAD; polls += Number(document.readyState === 'complete')) {
    const address = document.querySelector(SELECTORS.accountLink)?.ariaLabel?.match(EMAIL_ADDRESS)?.[0];
    if (address) return shortHash(address.toLowerCase());
    await delay(POLL_MS);
  }
  return document.querySelector(SELECTORS.signInLink) ? undefined : `slot-${accountIndex()}`;
}

/** Call this while the page loads, because the page shows the account that was signed in at that time. */
export function watchSignIn(): () => Promise<SignIn> {
  const markAtLoad = currentMark();
  const account = once(accountOnPage);
  return async () => {
    const [named, mark] = [await account(), currentMark()];
    return { account: mark === markAtLoad ? named : undefined, mark };
  };
}
