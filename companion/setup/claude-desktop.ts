import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { union } from 'es-toolkit';
import { CLAUDE_DESKTOP } from '../client/names';
import type { App } from './app';
import { commandLine, type CommandLine } from './launchers';
import { addToReceipt, missingPaths, readReceipt } from './receipt';
import { removeFiles } from './remove';
import { changeSetting, readSettings } from './settings-file';
import { settingsFolder, type System } from './system';
import { wording } from './wording';

const ARGS = ['mcp', '--client', CLAUDE_DESKTOP];

/** When Claude Desktop is installed as a Windows package, it reads a private copy of its settings folder. */
function configPath(system: System): string {
  const packages = join(system.env.LOCALAPPDATA || join(system.home, 'AppData', 'Local'), 'Packages');
  const names = system.platform === 'win32' && existsSync(packages) ? readdirSync(packages) : [];
  const packaged = names
    .filter((name) => name.startsWith('Claude_'))
    .map((name) => join(packages, name, 'LocalCache', 'Roaming', 'Claude'))
    .find(existsSync);
  return join(packaged ?? join(settingsFolder(system), 'Claude'), 'claude_desktop_config.json');
}

const entryIn = (path: string): Partial<CommandLine> | undefined =>
  (readSettings(path).mcpServers as Record<string, CommandLine> | undefined)?.keepsake;

/** Searches the text before parsing, so that an invalid file without our entry is not reported as an error. */
function hasOurEntry(path: string): boolean {
  if (!existsSync(path) || !readFileSync(path, 'utf8').includes('"keepsake"')) return false;
  const args = entryIn(path)?.args;
  return Array.isArray(args) && isDeepStrictEqual(args.slice(-ARGS.length), ARGS);
}

export function claudeDesktop(system: System): App {
  const path = configPath(system);
  const entry = commandLine(system, ...ARGS);
  const isCurrent = (): boolean => isDeepStrictEqual({ ...entryIn(path), ...entry }, entryIn(path));

  return {
    id: CLAUDE_DESKTOP,
    name: 'Claude Desktop',
    isPresent: existsSync(dirname(path)),
    isAdded: () => hasOurEntry(path),
    isCurrent,
    add() {
      if (isCurrent()) return;
      if (entryIn(path) && !hasOurEntry(path)) throw new Error(wording.taken(`mcpServers.keepsake (${path})`));
      const madeServerLists = 'mcpServers' in readSettings(path) ? [] : [path];
      addToReceipt(system, { desktopConfigs: [path], madeServerLists, made: missingPaths(path) });
      changeSetting(path, ['mcpServers', 'keepsake'], { ...entryIn(path), ...entry });
    },
    remove() {
      const { desktopConfigs, madeServerLists, made } = readReceipt(system);
      for (const config of union(desktopConfigs, [path]).filter(hasOurEntry)) {
        const isAlone = Object.keys(readSettings(config).mcpServers!).length === 1;
        const keys = isAlone && madeServerLists.includes(config) ? ['mcpServers'] : ['mcpServers', 'keepsake'];
        changeSetting(config, keys, undefined);
        if (made.includes(config) && isDeepStrictEqual(readSettings(config), {})) removeFiles([config]);
      }
    },
  };
}
