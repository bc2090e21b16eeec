// The installed copy, and the scripts that start it. Browsers and desktop apps start with a bare PATH, without Node.
import { join } from 'node:path';
import { folderIn } from '../folder';
import type { OwnFile } from './receipt';
import type { System } from './system';

export const scriptPath = ({ home }: System): string => join(folderIn(home), 'keepsake.cjs');

/** A manifest cannot give its host arguments, so the host has a launcher of its own. */
export const launcherPath = ({ home, platform }: System, name: 'keepsake' | 'host'): string =>
  join(folderIn(home), platform === 'win32' ? `${name}.cmd` : name);

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** An upgrade of Node may remove the one that installed us, so both fall back on any other. */
const shellScript = (system: System, args: string): string => `#!/bin/sh
node=${quoted(system.node)}
[ -x "$node" ] || node=$(PATH="$PATH:/opt/homebrew/bin:/usr/local/bin:/usr/bin"; command -v node) || {
  echo "keepsake: Node is no longer where it was. Install the companion again." >&2
  exit 1
}
exec "$node" ${quoted(scriptPath(system))} ${args}
`;

/** The last line is read whole before it runs, so `uninstall` can delete the file. */
const batchFile = ({ node }: System, args: string): string =>
  [
    '@echo off',
    'setlocal',
    // The path below is UTF-8, and may hold a user's name.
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

/** For a program that starts us without a shell, which on Windows cannot run a batch file. */
export const commandLine = (system: System, ...args: string[]): CommandLine =>
  system.platform === 'win32'
    ? { command: system.node, args: [scriptPath(system), ...args] }
    : { command: launcherPath(system, 'keepsake'), args };
