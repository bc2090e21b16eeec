import { debounce, throttle } from 'es-toolkit';
import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { clientRequests } from '../src/domain/companion/client-requests';
import { parseRequest } from '../src/domain/parse-request';
import type { Handlers } from '../src/domain/protocol';
import { createEngine } from '../src/engine/engine';
import overlayStyles from '../src/page/overlay/overlay.css?inline';
import { SENTENCES } from '../src/page/overlay/wording';
import { autoLock } from '../src/platform/auto-lock';
import { showHealth, showLock } from '../src/platform/badge';
import { announceChange } from '../src/platform/changes';
import { keepCompanionConnected } from '../src/platform/companion';
import { reopenAfterRestart } from '../src/platform/companion-access';
import { companionFolders } from '../src/platform/companion-folders';
import { sessionKeyring } from '../src/platform/keyring';
import { awakeWhileUsed, everyDay, repeating, resumable, stayAwakeFor } from '../src/platform/lifetime';
import { hostModel } from '../src/platform/model-host';
import { serve, type ServedRequest } from '../src/platform/serve';
import { offerShortcuts } from '../src/platform/shortcuts';
import { followPermissions } from '../src/platform/site-access';
import { holdSpareRoom, withSpareRoom } from '../src/platform/spare-room';
import { SITES } from '../src/sites/catalogue';
import { Store } from '../src/store/store';

const AWAKE_AFTER_USE_MS = 5 * 60_000;
const ANNOUNCE_EVERY_MS = 150;
const SYNC_EVERY_MS = 1500;
const CACHE_AFTER_QUIET_MS = 3000;

export default defineBackground({
  // Chrome caches the compiled code of a classic service worker, but compiles a module at every start.
  type: { firefox: 'module' },
  main() {
    const model = hostModel();
    const store = new Store({ indexedDB, IDBKeyRange }, sessionKeyring);
    const isLocked = async (): Promise<boolean> => (await store.lockState()) === 'locked';
    const updateBadge = (): void => void isLocked().then(showLock, () => undefined);
    const onChange = throttle(() => {
      void announceChange();
      updateBadge();
      keepSyncing();
    }, ANNOUNCE_EVERY_MS);
    const folders = companionFolders((type, request) => companion.askHost(type, request));
    const onWrite = debounce((): void => void engine.savePopupCache(), CACHE_AFTER_QUIET_MS);
    const { version } = browser.runtime.getManifest();
    const clock = (): number => Date.now();
    const engine = createEngine({ store, model, clock, folders, onChange, onWrite, version, withSpareRoom });
    const catchUp = resumable(engine.catchUp);
    const timedLock = autoLock(engine.lockAfterMinutes, () => engine.handlers.lock({}));
    const noteUse = awakeWhileUsed(AWAKE_AFTER_USE_MS);
    // A client's requests do not delay the auto-lock, because an agent may work for hours while the user is away.
    async function answerClient(name: string, unchecked: unknown): Promise<unknown> {
      const { type, request } = parseRequest(clientRequests, name, unchecked);
      await timedLock.lockIfDue();
      return engine.clientHandlers[type](request as never).finally(catchUp);
    }
    const companion = keepCompanionConnected({ answer: answerClient });
    const triedCompanion = companion.connection();
    const keepSyncing = repeating(SYNC_EVERY_MS, async () => {
      if (!(await engine.isSyncing())) return false;
      await Promise.all([triedCompanion, timedLock.lockIfDue()]);
      if (await engine.sync({ mayDefer: true })) catchUp();
      return true;
    });

    const handlers: Handlers = {
      ...engine.handlers,
      modelStatus: async () => model.status(),
      companionConnection: companion.connection,
      overlayAssets: async () => ({ styles: overlayStyles, sentences: SENTENCES }),
      openTraces: async ({ token }) =>
        void (await browser.tabs.create({
          url: new URL(`/library.html?${new URLSearchParams({ forgotten: token })}`, location.href).href,
        })),
    };
    async function observe({ type, request, tabId }: ServedRequest, reply: Promise<unknown>): Promise<void> {
      if (tabId !== undefined) noteUse();
      // The model loads while the state does. A chat that was left open recalls without greeting first.
      const needsModel = type === 'greet' ? request.health === 'ok' : type === 'recall' && !engine.context.isLoaded;
      if (needsModel && model.status().state !== 'loading') model.warmUp();
      // Changing the passphrase of a large store takes longer than an idle background lives.
      await stayAwakeFor(Promise.allSettled([reply]));
      catchUp();
      await timedLock.recordRequest(type);
      if (type !== 'greet' || tabId === undefined) return;
      if (await isLocked()) await showLock(true, tabId);
      else await showHealth(tabId, request.health, await engine.isStuck());
    }
    serve(SITES, handlers, { before: timedLock.lockIfDue, observe });

    followPermissions(SITES);
    void reopenAfterRestart();
    offerShortcuts(SITES, (place, text) => engine.rememberSelection(place, text).finally(catchUp));
    updateBadge();
    keepSyncing();
    // The store is locked after the browser restarts. This listener starts the background, which then shows the lock.
    browser.runtime.onStartup.addListener(updateBadge);
    // Firefox deletes all alarms when it closes, so this also resumes unfinished work.
    everyDay(() => engine.applyRetention().finally(holdSpareRoom).finally(catchUp));
    browser.runtime.onInstalled.addListener(holdSpareRoom);
    browser.runtime.onInstalled.addListener(({ reason }) => {
      if (reason === 'install') void browser.tabs.create({ url: new URL('/welcome.html', location.href).href });
      else catchUp();
    });
  },
});
