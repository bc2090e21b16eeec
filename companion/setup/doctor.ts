// Checks each step between a client and the memories, and reports the problems. It changes nothing.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { version } from '../../package.json';
import type { ClientStatus } from '../../src/domain/companion/client-requests';
import { companionFolderIn } from '../folder';
import { callHost, HostGone } from '../socket/call';
import { readHostRecords, type HostRecord } from '../socket/host-records';
import { newAddress } from '../socket/serve';
import type { App } from './app';
import { keyOwner, knownBrowsers, manifestFor, sandboxedBrowsers } from './browsers';
import { claudeCode } from './claude-code';
import { claudeDesktop } from './claude-desktop';
import { commandLine, launcherPath, scriptPath } from './launchers';
import { isWritten } from './own-file';
import { readReceipt } from './receipt';
import { attempt, type Finding } from './report';
import type { System } from './system';
import { wording } from './wording';

const TIMEOUT_MS = 10_000;

function checkCommand(system: System): Finding[] {
  const folder = companionFolderIn(system.home);
  newAddress(folder);
  const { command, args } = commandLine(system, '--version');
  // Run it with an empty PATH, as a browser might.
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', env: { ...system.env, PATH: '' } });
  if (status !== 0 || !existsSync(launcherPath(system, 'host'))) return [{ fault: wording.doesNotStart }];
  const isOpenToOthers = system.platform !== 'win32' && (statSync(folder).mode & 0o077) !== 0;
  return [
    stdout.trim() === version
      ? { ok: wording.installed(folder) }
      : { note: wording.otherVersion(stdout.trim(), version) },
    ...(isOpenToOthers ? [{ fault: wording.notPrivate(folder) }] : []),
  ];
}

function checkBrowsers(system: System): Finding[] {
  const { extensionIds, userDataDirs } = readReceipt(system);
  const findings = knownBrowsers(system, userDataDirs)
    .filter(({ isPresent }) => isPresent)
    .map((browser): Finding => {
      const { name, isFirefox, registryKey } = browser;
      if (!isFirefox && extensionIds.length === 0) return { note: wording.needsId(name) };
      if (
        !isWritten(manifestFor(system, browser, extensionIds)) ||
        (registryKey && keyOwner(system, browser) !== 'companion')
      )
        return { fault: wording.notRegistered(name) };
      return { ok: wording.registered(isFirefox ? name : `${name} (${extensionIds.join(', ')})`) };
    });
  return [
    ...(findings.length > 0 ? findings : [{ fault: wording.noBrowser }]),
    ...sandboxedBrowsers(system).map((path) => ({ note: wording.sandboxed(path) })),
  ];
}

/** Returns an empty list if the host is no longer running. */
async function checkHost(host: HostRecord, apps: App[]): Promise<{ findings: Finding[]; allows: App[] }[]> {
  const status = (client?: string): Promise<ClientStatus> =>
    callHost(host, 'status', { client }, TIMEOUT_MS) as Promise<ClientStatus>;
  try {
    const { state } = await status();
    if (state !== 'ready') return [{ findings: [{ fault: wording.states[state](host.browser) }], allows: [] }];
    const statuses = await Promise.all(apps.map(({ id }) => status(id)));
    const allows = apps.filter((_, i) => statuses[i]!.allowedAt !== undefined);
    const allowed = allows.map(({ name }) => ({ ok: wording.allowed(name, host.browser) }));
    return [{ findings: [{ ok: wording.connected(host.browser) }, ...allowed], allows }];
  } catch (error) {
    if (error instanceof HostGone) return [];
    return [{ findings: [{ fault: `${host.browser}: ${(error as Error).message}` }], allows: [] }];
  }
}

export async function* doctor(system: System): AsyncGenerator<Finding> {
  if (!existsSync(scriptPath(system))) return yield { fault: wording.notInstalled };
  yield* attempt('Keepsake', () => checkCommand(system));
  yield* checkBrowsers(system);

  const added: App[] = [];
  for (const app of [claudeCode(system), claudeDesktop(system)])
    yield* attempt(app.name, () => {
      if (!app.isAdded()) return app.isPresent ? [{ note: wording.notAdded(app.name, app.id) }] : [];
      added.push(app);
      return [app.isCurrent() ? { ok: wording.has(app.name) } : { fault: wording.outdated(app.name) }];
    });

  const hosts = (
    await Promise.all(readHostRecords(companionFolderIn(system.home)).map((host) => checkHost(host, added)))
  ).flat();
  if (hosts.length === 0) return yield { fault: wording.notConnected };
  const findings = hosts.flatMap((host) => host.findings);
  yield* findings;
  // A locked profile does not report which clients it allows.
  if (findings.some((finding) => 'fault' in finding)) return;
  for (const app of added)
    if (!hosts.some(({ allows }) => allows.includes(app))) yield { fault: wording.notAllowed(app.name) };
}
