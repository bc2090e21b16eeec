// A real browser that can reach the real companion, which is installed in a temporary home folder.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, until, welcomed, type BrowserName, type LaunchOptions, type Rig } from '.';
import type { Connection } from '../../src/domain/companion/connection';
import type { StandIn } from '../stand-in/stand-in';
import { installCompanion, type InstalledCompanion } from '../support/companion';
import { buildFolder } from './build-folder';
import { Screen } from './screen';

export interface CompanionRig<Site extends StandIn = StandIn> extends Rig<Site> {
  companion: InstalledCompanion;
  connectionIs(state: Connection['state']): Promise<unknown>;
  /** Flips the switch on the library's Companion page, and waits until that has taken effect. */
  turnCompanion(state: 'on' | 'off'): Promise<void>;
}

/**
 * No driver can answer Chromium's question about a permission, but Chromium does not ask for one that the extension once
 * had. So a copy of the build is first installed with it required. Returns what puts the real manifest back.
 */
function requirePermission(build: string): () => void {
  const original = buildFolder('chrome');
  mkdirSync(build);
  for (const name of readdirSync(original))
    if (name !== 'manifest.json') symlinkSync(join(original, name), join(build, name));
  const real = readFileSync(join(original, 'manifest.json'), 'utf8');
  const { optional_permissions: optional, ...manifest } = JSON.parse(real);
  const write = (text: string): void => writeFileSync(join(build, 'manifest.json'), text);
  write(JSON.stringify({ ...manifest, permissions: [...manifest.permissions, ...optional] }));
  return () => write(real);
}

/** The companion is installed and still turned off. Browsers that are given one `home` share it. */
export async function launchWithCompanion<Site extends StandIn>(
  name: BrowserName,
  site: Site,
  options: LaunchOptions = {},
): Promise<CompanionRig<Site>> {
  const scratch = mkdtempSync(join(tmpdir(), 'keepsake-'));
  const [home, userDataDir, build] = [options.home ?? scratch, join(scratch, 'profile'), join(scratch, 'build')];
  const restoreManifest = name === 'chromium' ? requirePermission(build) : undefined;
  if (!restoreManifest) mkdirSync(join(home, '.mozilla'), { recursive: true });
  const rig = await launch(name, site, { ...options, home, ...(restoreManifest && { userDataDir, build }) });
  async function close(): Promise<void> {
    await rig.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  async function install(): Promise<InstalledCompanion> {
    await welcomed(rig);
    if (!restoreManifest) return installCompanion(home);
    restoreManifest();
    await rig.update();
    await rig.inExtension("chrome.permissions.remove({ permissions: ['nativeMessaging'] })");
    const id = await rig.inExtension<string>('chrome.runtime.id');
    return installCompanion(home, ['--extension-id', id, '--user-data-dir', userDataDir]);
  }
  const companion = await install().catch((error: unknown) => close().then(() => Promise.reject(error)));

  const connectionIs: CompanionRig['connectionIs'] = (state) =>
    until(`the connection to be ${state}`, async () => (await rig.ask('companionConnection', {})).state === state);
  return {
    ...rig,
    companion,
    connectionIs,
    async turnCompanion(state) {
      const screen = await Screen.inTab(rig, 'library.html#companion');
      await screen.click('main [role=switch]');
      await connectionIs(state === 'on' ? 'connected' : 'off');
      await screen.close();
    },
    close,
  };
}
