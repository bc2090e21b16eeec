import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** The computer to install on. Tests pass a fake one. */
export interface System {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
  /** The paths of Node and of this bundled file. */
  node: string;
  script: string;
  /** Runs Windows's `reg`, and throws if it fails. */
  reg(...args: string[]): string;
}

export const thisSystem = (): System => ({
  platform: process.platform,
  home: homedir(),
  env: process.env,
  node: process.execPath,
  script: process.argv[1]!,
  reg: (...args) =>
    execFileSync(join(process.env.SystemRoot!, 'System32', 'reg.exe'), args, { encoding: 'utf8', stdio: 'pipe' }),
});

/** Where applications keep their settings. */
export function settingsFolder({ platform, home, env }: System): string {
  if (platform === 'win32') return env.APPDATA || join(home, 'AppData', 'Roaming');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support');
  return env.XDG_CONFIG_HOME || join(home, '.config');
}
