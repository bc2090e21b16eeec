import { ask } from '../../platform/ask';
import { offerTraces } from './offer';

/** The note on a chat's page opens the library with a token, so that no forgotten word enters the browser's history. */
export async function offerTracesFromChat(): Promise<void> {
  const token = new URLSearchParams(location.search).get('forgotten');
  if (!token) return;
  history.replaceState(null, '', location.pathname + location.hash);
  const forgotten = await ask('forgottenBy', { token });
  if (forgotten) await offerTraces({ ...forgotten, token });
}
