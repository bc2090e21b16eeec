// A large store takes a second or more to load. Until it has loaded, the popup's first screen comes from a stored copy.
// Every change deletes that copy in its own transaction, so the copy can be out of date only through the passing of time.
import { isEqual, isUndefined, omitBy } from 'es-toolkit';
import type { Handlers } from '../../domain/protocol';
import { Writes } from '../../store/store';
import { POPUP_CACHE_KEY, type PopupCache } from '../../store/tables';
import type { Context } from '../context';
import { listMemories } from './list';
import { overview } from './overview';

/** A smaller store loads fast enough. */
export const MIN_CLAIMS_TO_CACHE = 1000;
const FIRST_PAGE = { status: 'active', offset: 0, limit: 150 } as const;

interface CachedReplies {
  handlers: Pick<Handlers, 'overview' | 'listMemories'>;
  /** Never rejects: without the cache, the popup is only slower. */
  save(): Promise<void>;
}

export function createPopupCache(context: Context, version = ''): CachedReplies {
  const { store } = context;
  const currentStamp = async (): Promise<string> => `${version}/${await store.lockState()}`;
  const read = (): Promise<PopupCache | undefined> => store.get('popupCache', POPUP_CACHE_KEY).catch(() => undefined);
  const build = async (): Promise<PopupCache> => ({
    stamp: await currentStamp(),
    overview: await overview(context),
    firstPage: await listMemories(context, FIRST_PAGE),
  });
  let isWaitingForLoad = false;
  let hasLoadFailed = false;

  async function update(): Promise<void> {
    const isLarge = context.isLoaded && (await context.state()).graph.claimIndex.size >= MIN_CLAIMS_TO_CACHE;
    if (!isLarge || context.storageFull) return;
    const [cache, writes] = [await build(), new Writes()];
    if (!isEqual(cache, await read())) writes.put('popupCache', POPUP_CACHE_KEY, cache);
    await store.write(writes);
  }

  const save = (): Promise<void> => context.betweenChanges(update).catch(() => {});

  /** Undefined when the state itself must answer. */
  async function usableCache(): Promise<PopupCache | undefined> {
    if (context.isLoaded || context.storageFull || hasLoadFailed) return undefined;
    const [cache, stamp] = await Promise.all([read(), currentStamp()]);
    if (cache?.stamp === stamp && !context.isLoaded) {
      if (!isWaitingForLoad) void checkOnceLoaded(cache);
      return cache;
    }
    await context.state();
    void save();
    return undefined;
  }

  /** Pages ask again if the cache was out of date, for example because a plan has expired, or if the load fails. */
  async function checkOnceLoaded(shown: PopupCache): Promise<void> {
    isWaitingForLoad = true;
    const current = await build().catch(() => undefined);
    isWaitingForLoad = false;
    hasLoadFailed = !current;
    if (isEqual(current, shown)) return;
    context.notifyPages();
    await save();
  }

  return {
    save,
    handlers: {
      overview: async () => (await usableCache())?.overview ?? overview(context),
      async listMemories(request) {
        const cache = isEqual(omitBy(request, isUndefined), FIRST_PAGE) ? await usableCache() : undefined;
        return cache?.firstPage ?? listMemories(context, request);
      },
    },
  };
}
