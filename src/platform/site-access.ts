// A site is on while we hold its host permission, and that is the only record of it.
import { filterAsync } from 'es-toolkit';
import { browser } from 'wxt/browser';
import { originPattern, type SiteAccess } from '../domain/site';
import { tellTab } from './tabs';

const permissionFor = (site: Pick<SiteAccess, 'host'>): { origins: string[] } => ({ origins: [originPattern(site)] });

export const isOn = (site: Pick<SiteAccess, 'host'>): Promise<boolean> =>
  browser.permissions.contains(permissionFor(site));

export const sitesTurnedOn = <Site extends SiteAccess>(sites: Site[]): Promise<Site[]> => filterAsync(sites, isOn);

/** Browsers ask the user, and only during a click. */
export const turnOn = (site: SiteAccess): Promise<boolean> => browser.permissions.request(permissionFor(site));

export const turnOff = (site: SiteAccess): Promise<boolean> => browser.permissions.remove(permissionFor(site));

async function updateScript(site: SiteAccess): Promise<void> {
  const ids = [site.id];
  const [isWanted, registered] = [await isOn(site), await browser.scripting.getRegisteredContentScripts({ ids })];
  if (!isWanted && registered.length > 0) await browser.scripting.unregisterContentScripts({ ids });
  if (!isWanted || registered.length > 0) return;
  const file = `content-scripts/${site.id}`;
  await browser.scripting.registerContentScripts([
    { id: site.id, matches: [originPattern(site)], js: [`${file}.js`], css: [`${file}.css`], runAt: 'document_start' },
  ]);
}

/** A script outlives its permission. Its tab's address is hidden from us by then, so every tab is told. */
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
  browser.permissions.onAdded.addListener(update);
  browser.permissions.onRemoved.addListener(() => {
    update();
    for (const site of sites) void stopOpenTabs(site);
  });
}
