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
const LAUNCHER = /\.keepsake\/keepsake$/;
const SCRIPT = /\.keepsake[\\/]keepsake\.cjs$/;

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

/** Searches the text before parsing, so that an invalid file without the entry is not reported as an error. */
const hasEntry = (path: string): boolean =>
  existsSync(path) && readFileSync(path, 'utf8').includes('"keepsake"') && entryIn(path) !== undefined;

/** An entry that starts another command, such as a wrapper, is the user's. Node and the home folder may have moved. */
function hasOurEntry(path: string): boolean {
  const { command, args } = (hasEntry(path) && entryIn(path)) || {};
  if (!Array.isArray(args)) return false;
  return (
    (LAUNCHER.test(String(command)) && isDeepStrictEqual(args, ARGS)) ||
    (SCRIPT.test(String(args[0])) && isDeepStrictEqual(args.slice(1), ARGS))
  );
}

const entryName = (path: string): string => `mcpServers.keepsake (${path})`;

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
      if (entryIn(path) && !hasOurEntry(path)) throw new Error(wording.taken(entryName(path)));
      const madeServerLists = 'mcpServers' in readSettings(path) ? [] : [path];
      addToReceipt(system, { desktopConfigs: [path], madeServerLists, made: missingPaths(path) });
      changeSetting(path, ['mcpServers', 'keepsake'], { ...entryIn(path), ...entry });
    },
    remove() {
      const { desktopConfigs, madeServerLists, made } = readReceipt(system);
      const configs = union(desktopConfigs, [path]);
      for (const config of configs.filter(hasOurEntry)) {
        const isAlone = Object.keys(readSettings(config).mcpServers!).length === 1;
        const keys = isAlone && madeServerLists.includes(config) ? ['mcpServers'] : ['mcpServers', 'keepsake'];
        changeSetting(config, keys, undefined);
        if (made.includes(config) && isDeepStrictEqual(readSettings(config), {})) removeFiles([config]);
      }
      return configs.filter(hasEntry).map((config) => ({ note: wording.kept(entryName(config)) }));
    },
  };
}
