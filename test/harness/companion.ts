// A real browser that can reach the real companion, which is installed in a temporary home folder.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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
  /**
   * Uses the switch on the Companion page. In Chromium, turning it on updates the extension, which closes its pages.
   */
  turnCompanion(state: 'on' | 'off'): Promise<void>;
}

/** Only the large folders are symlinked, because Chromium does not run content scripts through a symlink. */
function copyChromeBuild(copy: string): void {
  const original = buildFolder('chrome');
  mkdirSync(copy);
  for (const name of readdirSync(original))
    if (name === 'models' || name === 'ort') symlinkSync(join(original, name), join(copy, name));
    else cpSync(join(original, name), join(copy, name), { recursive: true });
}

/**
 * No driver can answer Chromium's permission prompt. So we install with the permission required, then make it optional,
 * which keeps it granted.
 */
async function grantByUpdating(rig: Rig, build: string): Promise<void> {
  const path = join(build, 'manifest.json');
  const real = readFileSync(path, 'utf8');
  const { optional_permissions: optional, ...manifest } = JSON.parse(real);
  for (const text of [JSON.stringify({ ...manifest, permissions: [...manifest.permissions, ...optional] }), real]) {
    writeFileSync(path, text);
    await rig.update();
  }
}

/** The companion is installed but turned off. Browsers with the same `home` share it. */
export async function launchWithCompanion<Site extends StandIn>(
  name: BrowserName,
  site: Site,
  options: LaunchOptions = {},
): Promise<CompanionRig<Site>> {
  const scratch = mkdtempSync(join(tmpdir(), 'keepsake-'));
  const [home, userDataDir, build] = [options.home ?? scratch, join(scratch, 'profile'), join(scratch, 'build')];
  const isChromium = name === 'chromium';
  if (isChromium) copyChromeBuild(build);
  else mkdirSync(join(home, '.mozilla'), { recursive: true });
  const rig = await launch(name, site, { ...options, home, ...(isChromium && { userDataDir, build }) });
  async function close(): Promise<void> {
    await rig.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  async function install(): Promise<InstalledCompanion> {
    await welcomed(rig);
    if (!isChromium) return installCompanion(home);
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
      const isByUpdate = isChromium && state === 'on';
      if (isByUpdate) await grantByUpdating(rig, build);
      const screen = isByUpdate ? undefined : await Screen.inTab(rig, 'library.html#companion');
      await screen?.click('main [role=switch]');
      await connectionIs(state === 'on' ? 'connected' : 'off');
      await screen?.close();
    },
    close,
  };
}
