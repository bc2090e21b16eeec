import { throttle } from 'es-toolkit';
import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { createEngine } from '../src/engine/engine';
import { showHealth } from '../src/platform/badge';
import { announceChange } from '../src/platform/changes';
import { awakeWhileUsed, everyDay, resumable } from '../src/platform/lifetime';
import { hostModel } from '../src/platform/model-host';
import { serve } from '../src/platform/serve';
import { offerShortcuts } from '../src/platform/shortcuts';
import { Store } from '../src/store/store';

const AWAKE_AFTER_USE_MS = 5 * 60_000;
const ANNOUNCE_EVERY_MS = 150;

export default defineBackground({
  type: 'module',
  main() {
    const model = hostModel();
    const onChange = throttle(() => void announceChange(), ANNOUNCE_EVERY_MS);
    const engine = createEngine({ store: new Store(), model, clock: Date.now, onChange });
    const catchUp = resumable(engine.catchUp);
    const noteUse = awakeWhileUsed(AWAKE_AFTER_USE_MS);

    serve({ ...engine.handlers, modelStatus: async () => model.status() }, async ({ type, request, tabId }, reply) => {
      if (tabId !== undefined) noteUse();
      // The model loads while the store does.
      if (type === 'greet' && request.health === 'ok' && model.status().state !== 'loading') model.warmUp();
      await Promise.allSettled([reply]);
      catchUp();
      if (type === 'greet' && tabId !== undefined) await showHealth(tabId, request.health, await engine.isStuck());
    });

    offerShortcuts((place, text) => engine.rememberSelection(place, text).finally(catchUp));
    everyDay(engine.applyRetention);
    browser.runtime.onInstalled.addListener(({ reason }) => {
      if (reason === 'install') void browser.tabs.create({ url: new URL('/welcome.html', location.href).href });
      else catchUp();
    });
  },
});
