// Claude Code loads plugins from its `skills` folder, so we do not need to edit its settings.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { license, version } from '../../package.json';
import { CLAUDE_CODE } from '../client/names';
import { HOOK_LIMITS_MS, type HookName } from '../hook/hook';
import type { App } from './app';
import { commandLine } from './launchers';
import { isWritten, jsonFile, removeOwnFiles, writeOwnFiles, type OwnFile } from './own-file';
import { removeIfEmpty } from './remove';
import type { System } from './system';
import { wording } from './wording';

const DESCRIPTION = 'Your memories from the Keepsake browser extension';
/** Claude Code shows an error when a hook times out, so its timeout is this much longer than the hook's own. */
const TIMEOUT_MARGIN_SECONDS = 8;

export function claudeCode(system: System): App {
  const settings = system.env.CLAUDE_CONFIG_DIR || join(system.home, '.claude');
  const plugin = join(settings, 'skills', 'keepsake');
  const manifest = join(plugin, '.claude-plugin', 'plugin.json');
  const hook = (name: HookName): object => ({
    type: 'command',
    ...commandLine(system, 'hook', name),
    timeout: HOOK_LIMITS_MS[name] / 1000 + TIMEOUT_MARGIN_SECONDS,
  });
  const hooks = {
    UserPromptSubmit: [{ hooks: [hook('recall'), { ...hook('learn'), async: true }] }],
    SessionStart: [{ matcher: 'compact', hooks: [hook('compacted')] }],
  };
  const files: OwnFile[] = [
    jsonFile(
      manifest,
      { name: 'keepsake', version, license, description: DESCRIPTION, author: { name: 'Keepsake' } },
      /"version": ".*"/,
    ),
    jsonFile(join(plugin, 'hooks', 'hooks.json'), { hooks }),
    jsonFile(join(plugin, '.mcp.json'), {
      mcpServers: { keepsake: commandLine(system, 'mcp', '--client', CLAUDE_CODE) },
    }),
  ];
  const isAdded = (): boolean => existsSync(manifest) && readFileSync(manifest, 'utf8').includes(DESCRIPTION);

  return {
    id: CLAUDE_CODE,
    name: 'Claude Code',
    isPresent: existsSync(settings),
    isAdded,
    isCurrent: () => files.every(isWritten),
    add() {
      if (!isAdded() && existsSync(plugin) && readdirSync(plugin).length > 0) throw new Error(wording.taken(plugin));
      writeOwnFiles(system, files);
    },
    remove() {
      if (!files.some(({ path }) => existsSync(path))) return [];
      const kept = removeOwnFiles(system, files);
      // Claude Code creates this folder for every plugin that it loads.
      const data = join(settings, 'plugins', 'data', 'keepsake-skills-dir');
      removeIfEmpty([join(plugin, '.claude-plugin'), join(plugin, 'hooks'), plugin, data]);
      return kept.length === 0 && existsSync(plugin) ? [{ note: wording.keptFolder(plugin) }] : kept;
    },
  };
}
