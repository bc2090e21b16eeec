// The installed bundle and the scripts that start it. Browsers and desktop apps may have a PATH without Node.
import { join } from 'node:path';
import { companionFolderIn } from '../folder';
import type { OwnFile } from './own-file';
import type { System } from './system';

export const scriptPath = ({ home }: System): string => join(companionFolderIn(home), 'keepsake.cjs');

/** A native-messaging manifest cannot pass arguments, so the host has its own launcher. */
export const launcherPath = ({ home, platform }: System, name: 'keepsake' | 'host'): string =>
  join(companionFolderIn(home), platform === 'win32' ? `${name}.cmd` : name);

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Upgrading Node may remove the binary that ran the install, so both launchers fall back to any other Node. */
const shellScript = (system: System, args: string): string => `#!/bin/sh
node=${quoted(system.node)}
[ -x "$node" ] || node=$(PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:/usr/bin"; command -v node) || {
  echo "keepsake: Node was not found. Install the companion again." >&2
  exit 1
}
exec "$node" ${quoted(scriptPath(system))} ${args}
`;

/** cmd.exe reads the whole last line before running it, so `uninstall` can delete the file. */
const batchFile = ({ node }: System, args: string): string =>
  [
    '@echo off',
    'setlocal',
    // Switch to UTF-8, because the path below may contain a non-ASCII user name.
    'chcp 65001 >nul 2>nul <nul',
    `set "node=${node.replaceAll('%', '%%')}"`,
    'if not exist "%node%" set "node=node"',
    `"%node%" "%~dp0keepsake.cjs" ${args} & exit /b`,
    '',
  ].join('\r\n');

export function launchers(system: System): OwnFile[] {
  const [write, allArgs] = system.platform === 'win32' ? [batchFile, '%*'] : [shellScript, '"$@"'];
  return [
    { path: launcherPath(system, 'keepsake'), content: write(system, allArgs), mode: 0o700 },
    { path: launcherPath(system, 'host'), content: write(system, 'host'), mode: 0o700 },
  ];
}

export interface CommandLine {
  command: string;
  args: string[];
}

/** The command for programs that start us without a shell. On Windows they cannot run a batch file. */
export const commandLine = (system: System, ...args: string[]): CommandLine =>
  system.platform === 'win32'
    ? { command: system.node, args: [scriptPath(system), ...args] }
    : { command: launcherPath(system, 'keepsake'), args };
