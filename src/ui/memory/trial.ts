// "Try a message", shared by the welcome page and the library.
import type { Replies, RequestOf } from '../../domain/protocol';
import type { RecallReason } from '../../domain/recall';
import { SENTENCES } from '../../page/overlay/wording';
import { wordingFor } from '../../page/wording';
import { ask } from '../../platform/ask';
import { useLiveQuery } from '../components/use-ask';
import { chosenLanguage } from '../overview';

/**
 * The memories that would be sent with a draft. The value is undefined for a blank draft and before the first reply.
 */
export function useTrial(request: RequestOf<'tryMessage'>): { value?: Replies['tryMessage']; error?: unknown } {
  const load = async (): Promise<Replies['tryMessage'] | undefined> =>
    request.draft.trim() ? ask('tryMessage', request) : undefined;
  return useLiveQuery(load, JSON.stringify(request));
}

/** Explains why a memory is sent, in the same words as the chip. */
export function explainWhy(why: RecallReason): string {
  const words = wordingFor(chosenLanguage.value);
  return why.type === 'words' ? words.sharedWords(why.words) : SENTENCES[words.language]!.why[why.type];
}
