// A site is on exactly while we have its host permission. There is no separate setting.
import { filterAsync } from 'es-toolkit';
import { browser } from 'wxt/browser';
import type { ScriptPublicPath } from 'wxt/utils/inject-script';
import { originPattern, type SiteAccess } from '../domain/site';
import { describeTab, tabsOn, tellTab } from './tabs';

const permissionFor = (site: Pick<SiteAccess, 'host'>): { origins: string[] } => ({ origins: [originPattern(site)] });

export const isOn = (site: Pick<SiteAccess, 'host'>): Promise<boolean> =>
  browser.permissions.contains(permissionFor(site));

export const sitesTurnedOn = <Site extends SiteAccess>(sites: Site[]): Promise<Site[]> => filterAsync(sites, isOn);

/** Shows the browser's permission prompt, so call it during a click. */
export const turnOn = (site: SiteAccess): Promise<boolean> => browser.permissions.request(permissionFor(site));

export const turnOff = (site: SiteAccess): Promise<boolean> => browser.permissions.remove(permissionFor(site));

const filesOf = ({ id }: SiteAccess): Record<'js' | 'css', string[]> => ({
  js: [`content-scripts/${id}.js`],
  css: [`content-scripts/${id}.css`],
});

async function updateScript(site: SiteAccess): Promise<void> {
  const ids = [site.id];
  const [isWanted, registered] = [await isOn(site), await browser.scripting.getRegisteredContentScripts({ ids })];
  if (!isWanted && registered.length > 0) await browser.scripting.unregisterContentScripts({ ids });
  if (!isWanted || registered.length > 0) return;
  await browser.scripting.registerContentScripts([
    { id: site.id, matches: [originPattern(site)], ...filesOf(site), runAt: 'document_start' },
  ]);
}

/** The browser injects no script into tabs that are already open when Keepsake or their site is turned on or updated. */
async function startOpenTabs(site: SiteAccess): Promise<void> {
  const { js, css } = filesOf(site);
  async function start(tabId: number): Promise<void> {
    if (await describeTab(tabId)) return;
    await browser.scripting.insertCSS({ target: { tabId }, files: css });
    await browser.scripting.executeScript({
      target: { tabId },
      files: js as ScriptPublicPath[],
      injectImmediately: true,
    });
  }
  // Injection fails in a tab that is closing or shows an error page. Such a tab needs no script.
  if (await isOn(site)) await Promise.allSettled((await tabsOn(site)).map(({ id }) => start(id!)));
}

/**
 * A content script keeps running after its permission is revoked. We can no longer see tab URLs then, so every tab is
 * told.
 */
async function stopOpenTabs(site: SiteAccess): Promise<void> {
  if (await isOn(site)) return;
  for (const { id } of await browser.tabs.query({})) if (id) void tellTab(id, { type: 'turnOff', site: site.id });
}

/** Keeps the content scripts in step with the permissions, whether our page or the browser's changed them. */
export function followPermissions(sites: SiteAccess[]): void {
  const optional = sites.filter(({ isOptional }) => isOptional);
  let updating: Promise<unknown> = Promise.resolve();
  const update = (): void => void (updating = updating.then(() => Promise.allSettled(optional.map(updateScript))));
  browser.runtime.onInstalled.addListener(update);
  browser.runtime.onStartup.addListener(update);
  const startTabs = (): void => void Promise.allSettled(sites.map(startOpenTabs));
  // At every start, because enabling the extension fires no event.
  startTabs();
  browser.permissions.onAdded.addListener(() => {
    update();
    startTabs();
  });
  browser.permissions.onRemoved.addListener(() => {
    update();
    for (const site of sites) void stopOpenTabs(site);
  });
}
