import { existsSync, rmSync } from 'node:fs';
import { difference, uniqBy } from 'es-toolkit';
import { companionFolderIn } from '../folder';
import { hostsFolder } from '../socket/host-records';
import { keyOwner, knownBrowsers, manifestFor, type Browser } from './browsers';
import { claudeCode } from './claude-code';
import { claudeDesktop } from './claude-desktop';
import { launchers, scriptPath } from './launchers';
import { removeOwnFiles } from './own-file';
import { readReceipt, receiptPath } from './receipt';
import { removeFiles, removeIfEmpty } from './remove';
import { attempt, lineOf, type Finding } from './report';
import { stopHosts } from './stop-hosts';
import type { System } from './system';
import { wording } from './wording';

function unregister(system: System, browser: Browser): Finding[] {
  const owner = keyOwner(system, browser);
  if (owner === 'companion') system.reg('delete', browser.registryKey!, '/f');
  return [
    ...(owner === 'user' ? [{ note: wording.kept(browser.registryKey!) }] : []),
    ...removeOwnFiles(system, [manifestFor(system, browser, readReceipt(system).extensionIds)]),
  ];
}

export async function* uninstall(system: System): AsyncGenerator<Finding> {
  const folder = companionFolderIn(system.home);
  const { userDataDirs, files, made } = readReceipt(system);
  const program = [scriptPath(system), ...launchers(system).map(({ path }) => path)];
  const findings = [
    ...[claudeCode(system), claudeDesktop(system)].flatMap((app) => attempt(app.name, () => app.remove())),
    ...knownBrowsers(system, userDataDirs).flatMap((browser) =>
      attempt(browser.name, () => unregister(system, browser)),
    ),
    // `install` may have run with other environment variables, and so have written to other folders.
    ...difference(files, program).flatMap((path) => attempt('Keepsake', () => removeOwnFiles(system, [{ path }]))),
  ];
  // Stop hosts after removing the manifests, so that no browser can start a new one.
  await stopHosts(folder);
  yield* uniqBy(findings, lineOf);
  // Keep the command installed, so that uninstall can be run again.
  if (findings.some((finding) => 'fault' in finding)) return yield { note: wording.uninstallAgain };

  rmSync(hostsFolder(folder), { recursive: true, force: true });
  removeFiles([...program, receiptPath(system)]);
  removeIfEmpty([...made, folder]);
  if (existsSync(folder)) yield { note: wording.keptFolder(folder) };
  yield { ok: wording.uninstalled };
}
