import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Replies, RequestOf, RequestType } from '../../domain/protocol';
import { ask } from '../../platform/ask';
import { onStoreChange } from '../../platform/changes';
import { coalesced } from '../coalesced';

/** Empty until the first result arrives. During a reload it keeps the previous result. */
interface QueryResult<Value> {
  value?: Value;
  error?: unknown;
}

/**
 * Returns the result of `load`. Reloads when `key` or the store changes, and polls every `everyMs` if that is given.
 */
export function useLiveQuery<Value>(load: () => Promise<Value>, key: string, everyMs?: number): QueryResult<Value> {
  const [answer, setAnswer] = useState<QueryResult<Value>>({});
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

/** Sends a read-only request to the engine and keeps the reply up to date. */
export const useAsk = <Type extends RequestType>(
  type: Type,
  request: RequestOf<Type>,
  everyMs?: number,
): QueryResult<Replies[Type]> => useLiveQuery(() => ask(type, request), JSON.stringify([type, request]), everyMs);
