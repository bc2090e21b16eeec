import { existsSync, rmSync } from 'node:fs';
import { companionFolderIn } from '../folder';
import { hostsFolder } from '../socket/host-records';
import { hasRegistryKey, knownBrowsers } from './browsers';
import { claudeCode } from './claude-code';
import { claudeDesktop } from './claude-desktop';
import { launchers, scriptPath } from './launchers';
import { readReceipt, receiptPath } from './receipt';
import { removeFiles, removeIfEmpty } from './remove';
import { attempt, type Finding } from './report';
import { stopHosts } from './stop-hosts';
import type { System } from './system';
import { wording } from './wording';

export async function* uninstall(system: System): AsyncGenerator<Finding> {
  const folder = companionFolderIn(system.home);
  const { userDataDirs, files, made } = readReceipt(system);
  const faults = [
    ...[claudeCode(system), claudeDesktop(system)].flatMap((app) =>
      attempt(app.name, () => {
        app.remove();
        return [];
      }),
    ),
    ...knownBrowsers(system, userDataDirs).flatMap(({ name, manifestPath, registryKey }) =>
      attempt(name, () => {
        if (registryKey && hasRegistryKey(system, registryKey)) system.reg('delete', registryKey, '/f');
        removeFiles([manifestPath]);
        return [];
      }),
    ),
  ];
  // Stop hosts after removing the manifests, so that no browser can start a new one.
  await stopHosts(folder);
  // Keep the command installed, so that uninstall can be run again.
  if (faults.length > 0) return yield* [...faults, { note: wording.uninstallAgain }];

  rmSync(hostsFolder(folder), { recursive: true, force: true });
  removeFiles([...files, scriptPath(system), ...launchers(system).map(({ path }) => path), receiptPath(system)]);
  removeIfEmpty([...made, folder]);
  if (existsSync(folder)) yield { note: wording.keptFolder(folder) };
  yield { ok: wording.uninstalled };
}
