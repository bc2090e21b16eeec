import { ask } from '../../platform/ask';
import { offerTraces } from './offer';

/**
 * A chat page opens the library with an undo token in the URL, not the words, to keep them out of the browser's
 * history.
 */
export async function offerTracesFromChat(): Promise<void> {
  const token = new URLSearchParams(location.search).get('forgotten');
  if (!token) return;
  history.replaceState(null, '', location.pathname + location.hash);
  const forgotten = await ask('forgottenBy', { token });
  if (forgotten) await offerTraces({ ...forgotten, token });
}
