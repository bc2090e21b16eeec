import { browser } from 'wxt/browser';
import { startModelWorker } from '../model/browser/start-model-worker';

/** The page that runs the model's worker. There is at most one worker, identified by its name. */
export interface ModelPage {
  find(): Promise<string | undefined>;
  open(name: string): Promise<void>;
  close(): Promise<void>;
}

/** Chrome's service worker cannot start workers. The offscreen page can, and it outlives the service worker. */
function offscreenPage(): ModelPage {
  return {
    async find() {
      const [page] = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
      return page?.documentUrl?.split('?')[1];
    },
    open: (name) =>
      browser.offscreen.createDocument({
        url: `/offscreen.html?${name}`,
        reasons: ['WORKERS'],
        justification: 'Runs the on-device language model.',
      }),
    // It fails only when there is no page, and the page may close itself at any moment.
    close: () => browser.offscreen.closeDocument().catch(() => {}),
  };
}

function eventPage(): ModelPage {
  let current: { name: string; end(): void } | undefined;
  const close = async (): Promise<void> => {
    current?.end();
    current = undefined;
  };
  return {
    find: async () => current?.name,
    async open(name) {
      current = { name, end: startModelWorker(name, close) };
    },
    close,
  };
}

export const createModelPage = (): ModelPage => (import.meta.env.FIREFOX ? eventPage() : offscreenPage());
