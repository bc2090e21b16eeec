import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer, { type Page } from 'puppeteer-core';
import { buildFolder } from './build-folder';
import { CALL_TIMEOUT_MS, OTHER_ID, type Driver, type DriverOptions } from './driver';
import { executableOf } from './executables';
import { startProxy } from './proxy';
import { until } from './until';

const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.update.enabled',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'devtools.jsonview.enabled',
  'dom.push.connection.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'extensions.webextOptionalPermissionPrompts',
  'media.gmp-manager.updateEnabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.http.http3.enable',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  'toolkit.telemetry.enabled',
];

/** The parts of WebDriver BiDi that puppeteer has but does not declare. */
interface Bidi {
  connection: {
    send(method: string, params: object): Promise<{ result: { result: { value: { shadowRoot: object } } } }>;
  };
}

export async function launchFirefox({ served, headless, args, home, onProxied }: DriverOptions): Promise<Driver> {
  const folder = buildFolder('firefox');
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const [uuid, otherUuid] = [randomUUID(), randomUUID()];
  const proxy = await startProxy(served, onProxied);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await executableOf('firefox'),
    headless,
    defaultViewport: null,
    protocolTimeout: CALL_TIMEOUT_MS,
    acceptInsecureCerts: true,
    timeout: 90_000,
    // Without this flag the driver cannot open extension pages. The profile is temporary.
    args: ['--remote-allow-system-access', ...args],
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', ...(home && { HOME: home }) },
    extraPrefsFirefox: {
      ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
      'extensions.webextensions.uuids': JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: uuid,
        [OTHER_ID]: otherUuid,
      }),
      // The tests expect English.
      'intl.accept_languages': 'en-US',
      'intl.locale.requested': 'en-US',
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': proxy.port,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'browser.region.network.url': '',
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  });

  async function open(host: string, path: string): Promise<Page> {
    const page = await browser.newPage();
    // The page loads, but Firefox never reports that to the driver.
    page.goto(`moz-extension://${host}/${path}`).catch(() => {});
    const loaded = 'location.protocol === "moz-extension:" && document.readyState === "complete"';
    await until(`${path} to load`, () => page.evaluate(loaded).catch(() => false));
    return page;
  }

  return {
    browser,
    async install() {
      await browser.installExtension(folder);
    },
    // Firefox's permission prompts are turned off above.
    approve: async () => {},
    async installOther(other) {
      await browser.installExtension(other);
      return (path) => open(otherUuid, path);
    },
    openExtensionPage: (path) => open(uuid, path),
    async killBackground(extensionPage) {
      // No driver command stops an event page. A reload has the same effect: state, worker and pending replies are
      // lost.
      const inPage = (body: string): Promise<unknown> =>
        extensionPage.evaluate(`browser.runtime.getBackgroundPage().then((page) => ${body})`);
      await inPage('{ page.isOld = true; page.location.reload(); }');
      // Wait for the reload. A message would wake a stopped page, but is lost on a page that is reloading.
      await until('a new background', () =>
        inPage("!page.isOld && page.document.readyState === 'complete'").catch(() => false),
      );
    },
    // All of an extension's pages share one thread.
    runInBackground: (extensionPage, expression) => extensionPage.evaluate(expression),
    async exposeShadowRoot(page, host) {
      const { connection } = browser as unknown as Bidi;
      const call = { target: { context: Reflect.get(page.mainFrame(), '_id') }, awaitPromise: false };
      const { result } = await connection.send('script.evaluate', {
        ...call,
        expression: `document.querySelector('${host}')`,
      });
      await connection.send('script.callFunction', {
        ...call,
        functionDeclaration: '(root) => { window.closedRoot = root; }',
        arguments: [result.result.value.shadowRoot],
      });
    },
    async close() {
      await browser.close();
      proxy.close();
    },
  };
}
