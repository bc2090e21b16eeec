import puppeteer, { type Page, type WebWorker } from 'puppeteer-core';
import { buildFolder } from './build-folder';
import { CALL_TIMEOUT_MS, type Driver, type DriverOptions } from './driver';
import { executableOf } from './executables';

export async function launchChromium({
  served,
  headless,
  args,
  home,
  userDataDir,
  build,
}: DriverOptions): Promise<Driver> {
  const folder = build ?? buildFolder('chrome');
  const browser = await puppeteer.launch({
    executablePath: await executableOf('chromium'),
    headless,
    defaultViewport: null,
    protocolTimeout: CALL_TIMEOUT_MS,
    userDataDir,
    pipe: true,
    enableExtensions: true,
    // The tests expect English. Linux takes the language from the environment, other systems from the flags.
    env: { ...process.env, LANGUAGE: 'en_US', ...(home && { HOME: home }) },
    args: [
      '--lang=en-US',
      '--accept-lang=en-US',
      '--disable-quic',
      '--disable-component-update',
      '--no-proxy-server',
      `--host-resolver-rules=${served.hosts.map((host) => `MAP ${host} 127.0.0.1:${served.port}`).join(', ')}, MAP * ~NOTFOUND`,
      `--ignore-certificate-errors-spki-list=${served.keyHash}`,
      // Chromium does not start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
  });
  let origin = '';
  const worker = (): Promise<WebWorker | null> | undefined =>
    browser
      .targets()
      .find((target) => target.type() === 'service_worker' && target.url().startsWith(origin))
      ?.worker();

  async function open(url: string): Promise<Page> {
    const page = await browser.newPage();
    await page.goto(url);
    return page;
  }

  return {
    browser,
    async install() {
      origin = `chrome-extension://${await browser.installExtension(folder)}`;
    },
    async approve(host) {
      const settings = await browser.newPage();
      await settings.goto('chrome://extensions');
      await settings.evaluate(
        `chrome.developerPrivate.addHostPermission('${new URL(origin).host}', 'https://${host}/*')`,
      );
      await settings.close();
    },
    async installOther(other) {
      const id = await browser.installExtension(other);
      return (path) => open(`chrome-extension://${id}/${path}`);
    },
    openExtensionPage: (path) => open(`${origin}/${path}`),
    async killBackground() {
      // Puppeteer detaches from the worker after closing it, when the worker may already be gone.
      await (await worker())?.close().catch((error: Error) => {
        if (!error.message.includes('No session with given id')) throw error;
      });
    },
    runInBackground: async (_page, expression) => (await worker())?.evaluate(expression),
    async exposeShadowRoot(page, host) {
      const session = await page.createCDPSession();
      const { result } = await session.send('Runtime.evaluate', { expression: `document.querySelector('${host}')` });
      const { node } = await session.send('DOM.describeNode', { objectId: result.objectId, pierce: true });
      const { object } = await session.send('DOM.resolveNode', { backendNodeId: node.shadowRoots![0]!.backendNodeId });
      await session.send('Runtime.callFunctionOn', {
        objectId: object.objectId,
        functionDeclaration: 'function () { window.closedRoot = this; }',
      });
      await session.detach();
    },
    close: () => browser.close(),
  };
}
