import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { companionFolderIn } from '../folder';
import type { App } from './app';
import { keyOwner, knownBrowsers, manifestFor, sandboxedBrowsers } from './browsers';
import { claudeCode } from './claude-code';
import { claudeDesktop } from './claude-desktop';
import { launcherPath, launchers, scriptPath } from './launchers';
import { isWritten, overwriteFile, writeOwnFiles } from './own-file';
import { addToReceipt, readReceipt } from './receipt';
import { attempt, type Finding } from './report';
import { stopHosts } from './stop-hosts';
import type { System } from './system';
import { wording } from './wording';

export interface InstallOptions {
  /** Keepsake's ids in Chromium-family browsers. They are added to the ids from earlier installs. */
  extensionIds: string[];
  userDataDirs: string[];
  /** Whether to add the companion to an application that does not have it yet. */
  wants(app: App): Promise<boolean>;
}

function checkOptions({ extensionIds, userDataDirs }: InstallOptions): void {
  for (const id of extensionIds) if (!/^[a-p]{32}$/.test(id)) throw new Error(wording.badId(id));
  for (const folder of userDataDirs) if (!existsSync(folder)) throw new Error(wording.noFolder(folder));
}

function register(system: System): Finding[] {
  const { extensionIds, userDataDirs } = readReceipt(system);
  const browsers = knownBrowsers(system, userDataDirs).filter(({ isPresent }) => isPresent);
  const findings = browsers.flatMap((browser) =>
    attempt(browser.name, () => {
      if (!browser.isFirefox && extensionIds.length === 0) return [{ note: wording.needsId(browser.name) }];
      if (keyOwner(system, browser) === 'user') throw new Error(wording.notReplaced(browser.registryKey!));
      writeOwnFiles(system, [manifestFor(system, browser, extensionIds)]);
      if (browser.registryKey)
        system.reg('add', browser.registryKey, '/ve', '/t', 'REG_SZ', '/d', browser.manifestPath, '/f');
      return [{ ok: wording.registered(browser.name) }];
    }),
  );
  return [
    ...findings,
    ...sandboxedBrowsers(system).map((path) => ({ note: wording.sandboxed(path) })),
    ...(findings.some((finding) => 'ok' in finding) ? [] : [{ fault: wording.noBrowser }]),
  ];
}

async function offer(app: App, { wants }: InstallOptions): Promise<Finding[]> {
  try {
    if (!app.isAdded() && !(await wants(app)))
      return app.isPresent ? [{ note: wording.notAdded(app.name, app.id) }] : [];
    app.add();
    return [{ ok: wording.added(app.name) }];
  } catch (error) {
    return [{ fault: `${app.name}: ${(error as Error).message}` }];
  }
}

export async function* install(system: System, options: InstallOptions): AsyncGenerator<Finding> {
  checkOptions(options);
  const folder = companionFolderIn(system.home);
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o700);
  addToReceipt(system, {
    extensionIds: options.extensionIds,
    userDataDirs: options.userDataDirs.map((path) => resolve(path)),
  });
  const script = { path: scriptPath(system), content: readFileSync(system.script, 'utf8') };
  const isUpgrade = !isWritten(script);
  // The program itself is always replaced, so that a damaged one can be repaired.
  for (const file of [script, ...launchers(system)]) overwriteFile(system, file);
  // The extension then starts a host with the new version.
  if (isUpgrade) await stopHosts(folder);
  yield { ok: wording.installed(folder) };

  yield* register(system);
  for (const app of [claudeCode(system), claudeDesktop(system)]) yield* await offer(app, options);
  yield { note: wording.next(launcherPath(system, 'keepsake')) };
}
