import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Replies, RequestOf, RequestType } from '../../domain/protocol';
import { ask } from '../../platform/ask';
import { onStoreChange } from '../../platform/changes';
import { coalesced } from '../coalesced';

/** Empty until the first answer. After that, the last answer stays while the next is on its way. */
interface Answer<Value> {
  value?: Value;
  error?: unknown;
}

/** What `load` gives, loaded again when `key` or the store changes, and every `everyMs` for what changes unannounced. */
export function useLive<Value>(load: () => Promise<Value>, key: string, everyMs?: number): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const latest = useRef(load);
  latest.current = load;
  const refresh = useMemo(
    () =>
      coalesced(async () => {
        try {
          setAnswer({ value: await latest.current() });
        } catch (error) {
          setAnswer({ error });
        }
      }),
    [],
  );

  useLayoutEffect(refresh, [key]);
  useLayoutEffect(() => onStoreChange(refresh), []);
  useEffect(() => {
    const timer = everyMs && setInterval(refresh, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return answer;
}

/** The engine's answer to a request that changes nothing, kept up to date. */
export const useAsk = <Type extends RequestType>(
  type: Type,
  request: RequestOf<Type>,
  everyMs?: number,
): Answer<Replies[Type]> => useLive(() => ask(type, request), JSON.stringify([type, request]), everyMs);
