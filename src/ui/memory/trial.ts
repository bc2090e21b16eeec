// What the welcome page and the library share of trying a message.
import type { Replies, RequestOf } from '../../domain/protocol';
import type { Why } from '../../domain/recall';
import { wordingFor } from '../../page/wording';
import { ask } from '../../platform/ask';
import { useLive } from '../components/use-ask';
import { chosenLanguage } from '../overview';

/** What would go with a draft. There is no value for a blank draft, or before the first answer. */
export function useTrial(request: RequestOf<'tryMessage'>): { value?: Replies['tryMessage']; error?: unknown } {
  const load = async (): Promise<Replies['tryMessage'] | undefined> =>
    request.draft.trim() ? ask('tryMessage', request) : undefined;
  return useLive(load, JSON.stringify(request));
}

/** In the words that the chip uses. */
export function explain(why: Why): string {
  const words = wordingFor(chosenLanguage.value);
  return why.type === 'words' ? words.sharedWords(why.words) : words.why[why.type];
}
