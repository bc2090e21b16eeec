// Where each browser looks for native-messaging hosts.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { HOST_NAME } from '../../src/domain/companion/host-name';
import { companionFolderIn } from '../folder';
import { launcherPath } from './launchers';
import { jsonFile, type OwnFile } from './own-file';
import { settingsFolder, type System } from './system';

const FIREFOX_ID = 'keepsake@keepsake.invalid';
const MANIFEST = `${HOST_NAME}.json`;

/** Each browser's name, and its settings subfolder on Linux and on macOS. */
const CHROMIUM_FAMILY: [string, string, string][] = [
  ['Chrome', 'google-chrome', 'Google/Chrome'],
  ['Chrome Beta', 'google-chrome-beta', 'Google/Chrome Beta'],
  ['Chrome Dev', 'google-chrome-unstable', 'Google/Chrome Dev'],
  ['Chrome Canary', 'google-chrome-canary', 'Google/Chrome Canary'],
  ['Chromium', 'chromium', 'Chromium'],
  ['Edge', 'microsoft-edge', 'Microsoft Edge'],
  ['Edge Beta', 'microsoft-edge-beta', 'Microsoft Edge Beta'],
  ['Edge Dev', 'microsoft-edge-dev', 'Microsoft Edge Dev'],
  ['Brave', 'BraveSoftware/Brave-Browser', 'BraveSoftware/Brave-Browser'],
  ['Vivaldi', 'vivaldi', 'Vivaldi'],
  ['Opera', 'opera', 'com.operasoftware.Opera'],
  ['Arc', 'Arc/User Data', 'Arc/User Data'],
];
/** On some systems these browsers read Chrome's folder instead of their own. */
const READ_CHROMES_FOLDER = ['Brave', 'Opera', 'Arc'];

/** Other Chromium-family browsers fall back to Chrome's registry key. */
const WINDOWS_KEYS = { Chrome: 'Google\\Chrome', Edge: 'Microsoft\\Edge', Firefox: 'Mozilla' };

export interface Browser {
  name: string;
  isFirefox: boolean;
  isPresent: boolean;
  manifestPath: string;
  registryKey?: string;
}

function onWindows({ home }: System): Browser[] {
  return Object.entries(WINDOWS_KEYS).map(([name, vendor]) => ({
    name,
    isFirefox: name === 'Firefox',
    isPresent: true,
    manifestPath: join(companionFolderIn(home), name === 'Firefox' ? 'firefox.json' : 'chromium.json'),
    registryKey: `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\${HOST_NAME}`,
  }));
}

/** On Linux, Firefox 147 and later may keep its profiles in the settings folder, but reads manifests in `.mozilla`. */
function firefox(system: System): Browser {
  const settings = settingsFolder(system);
  const [profiles, hosts] =
    system.platform === 'darwin'
      ? [[join(settings, 'Firefox')], join(settings, 'Mozilla/NativeMessagingHosts')]
      : [
          [join(system.home, '.mozilla'), join(settings, 'mozilla/firefox')],
          join(system.home, '.mozilla/native-messaging-hosts'),
        ];
  return {
    name: 'Firefox',
    isFirefox: true,
    isPresent: profiles.some(existsSync),
    manifestPath: join(hosts, MANIFEST),
  };
}

const chromiumIn = (name: string, folder: string): Browser => ({
  name,
  isFirefox: false,
  isPresent: existsSync(folder),
  manifestPath: join(folder, 'NativeMessagingHosts', MANIFEST),
});

/** All supported browsers, installed or not. `userDataDirs` adds browsers that are started with --user-data-dir. */
export function knownBrowsers(system: System, userDataDirs: string[]): Browser[] {
  if (system.platform === 'win32') return onWindows(system);
  const family = CHROMIUM_FAMILY.map(([name, linux, mac]) =>
    chromiumIn(name, join(settingsFolder(system), system.platform === 'darwin' ? mac : linux)),
  );
  family[0]!.isPresent ||= family.some(({ name, isPresent }) => isPresent && READ_CHROMES_FOLDER.includes(name));
  return [...family, ...userDataDirs.map((folder) => chromiumIn(folder, folder)), firefox(system)];
}

export const manifestFor = (system: System, { isFirefox, manifestPath }: Browser, extensionIds: string[]): OwnFile =>
  jsonFile(
    manifestPath,
    {
      name: HOST_NAME,
      description: 'Keepsake’s companion',
      path: launcherPath(system, 'host'),
      type: 'stdio',
      ...(isFirefox
        ? { allowed_extensions: [FIREFOX_ID] }
        : { allowed_origins: extensionIds.map((id) => `chrome-extension://${id}/`) }),
    },
    /"allowed_origins": \[[^\]]*\]/,
  );

/** Whose manifest the browser's registry key points to. Undefined if there is no key. */
export function keyOwner({ reg }: System, { registryKey, manifestPath }: Browser): 'companion' | 'user' | undefined {
  if (!registryKey) return undefined;
  // `reg` does not print UTF-8, so the home folder's name cannot be compared.
  const ending = join(basename(dirname(manifestPath)), basename(manifestPath));
  try {
    return reg('query', registryKey, '/ve').includes(ending) ? 'companion' : 'user';
  } catch {
    return undefined;
  }
}

/** A browser installed as a Snap or Flatpak cannot start programs outside its sandbox. */
export function sandboxedBrowsers({ home }: System): string[] {
  const snaps = ['firefox', 'chromium', 'brave'].map((name) => join(home, 'snap', name));
  const flatpaks = [
    'org.mozilla.firefox',
    'org.chromium.Chromium',
    'com.google.Chrome',
    'com.brave.Browser',
    'com.microsoft.Edge',
  ];
  return [...snaps, ...flatpaks.map((id) => join(home, '.var/app', id))].filter(existsSync);
}
