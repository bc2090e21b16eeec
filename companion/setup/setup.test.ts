// Tests install and uninstall for each platform in a temporary home folder. A Map stands in for the Windows registry.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { install, type InstallOptions } from './install';
import { lineOf, type Finding } from './report';
import { changeSetting } from './settings-file';
import type { System } from './system';
import { uninstall } from './uninstall';

const [ID, OTHER_ID] = ['a'.repeat(32), 'b'.repeat(32)];
const MANIFEST = 'keepsake.companion.json';
const DESKTOP = '.config/Claude/claude_desktop_config.json';
const registry = new Map<string, string>();
let scratch: string;

const at = (path: string) => join(scratch, 'home', path);
const read = (path: string) => readFileSync(at(path), 'utf8');
const json = (path: string) => JSON.parse(read(path).trim());
const folders = (...paths: string[]) => paths.forEach((path) => mkdirSync(at(path), { recursive: true }));
const write = (path: string, content: string | Buffer) => (folders(dirname(path)), writeFileSync(at(path), content));
const paths = () => readdirSync(at(''), { recursive: true, encoding: 'utf8' }).toSorted();
const snapshot = () => paths().map((path) => [path, lstatSync(at(path)).isFile() && readFileSync(at(path), 'latin1')]);

const system = (changes: Partial<System> = {}): System => ({
  platform: 'linux',
  home: at(''),
  env: {},
  node: process.execPath,
  script: join(scratch, 'bundle.cjs'),
  reg(verb, key, ...rest) {
    if (verb === 'add') registry.set(key!, rest[rest.indexOf('/d') + 1]!);
    else if (!registry.has(key!)) throw new Error('The system was unable to find the specified registry key.');
    if (verb === 'delete') registry.delete(key!);
    return verb === 'query' ? `\r\n${key}\r\n    (Default)    REG_SZ    ${registry.get(key!)}\r\n\r\n` : '';
  },
  ...changes,
});

async function faultsOf(findings: AsyncGenerator<Finding>) {
  const faults = [];
  for await (const finding of findings) if ('fault' in finding) faults.push(lineOf(finding));
  return faults;
}
async function uninstallNotes(on = system()) {
  const notes = [];
  for await (const finding of uninstall(on)) if (!('ok' in finding)) notes.push(finding);
  return notes;
}
const noteOn = (place: string) => ({ note: expect.stringContaining(place) });
const files = () => paths().filter((path) => !lstatSync(at(path)).isDirectory());
const installOn = (on: System, options: Partial<InstallOptions> = {}) =>
  faultsOf(
    install(on, { extensionIds: [ID], userDataDirs: [], wants: async ({ isPresent }) => isPresent, ...options }),
  );

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'keepsake $x-'));
  writeFileSync(join(scratch, 'bundle.cjs'), 'console.log(process.argv.slice(2).join("|"))');
  folders('');
  registry.clear();
});
afterEach(() => rmSync(scratch, { recursive: true }));

const SUPPORT = 'Library/Application Support';

test.each<[NodeJS.Platform, string[], string[]]>([
  [
    'linux',
    ['.config/chromium', '.config/microsoft-edge', '.mozilla/firefox', '.config/Claude'],
    [
      '.config/chromium/NativeMessagingHosts',
      '.config/microsoft-edge/NativeMessagingHosts',
      '.mozilla/native-messaging-hosts',
    ],
  ],
  [
    'darwin',
    [`${SUPPORT}/BraveSoftware/Brave-Browser`, `${SUPPORT}/Firefox`, `${SUPPORT}/Claude`],
    ['BraveSoftware/Brave-Browser', 'Google/Chrome', 'Mozilla'].map(
      (name) => `${SUPPORT}/${name}/NativeMessagingHosts`,
    ),
  ],
  ['win32', ['AppData/Roaming/Claude'], []],
  ['win32', ['AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude'], []],
])(
  'on %s, install registers the browsers present and can be repeated, and uninstall leaves nothing',
  async (platform, present, registered) => {
    folders(...present, '.claude');
    const [on, before] = [system({ platform }), snapshot()];
    expect(await installOn(on)).toEqual([]);
    expect(paths().filter((path) => path.endsWith(MANIFEST))).toEqual(registered.map((path) => `${path}/${MANIFEST}`));
    expect(json(`${present.at(-1)}/claude_desktop_config.json`).mcpServers.keepsake.args).toContain('claude-desktop');
    expect(json('.claude/skills/keepsake/.mcp.json').mcpServers.keepsake.args).toContain('claude-code');

    const installed = snapshot();
    await installOn(on, { extensionIds: [], wants: async () => false });
    expect(snapshot()).toEqual(installed);

    expect(await faultsOf(uninstall(on))).toEqual([]);
    expect(snapshot()).toEqual(before);
    expect(registry.size).toBe(0);
    expect(await faultsOf(uninstall(on))).toEqual([]);
  },
);

test('on Windows the registry points to the manifests, and clients start Node directly', async () => {
  folders('.claude');
  await installOn(system({ platform: 'win32', node: 'C:\\100% 节点\\node.exe' }));
  expect(Object.fromEntries(registry)).toEqual({
    'HKCU\\Software\\Google\\Chrome\\NativeMessagingHosts\\keepsake.companion': at('.keepsake/chromium.json'),
    'HKCU\\Software\\Microsoft\\Edge\\NativeMessagingHosts\\keepsake.companion': at('.keepsake/chromium.json'),
    'HKCU\\Software\\Mozilla\\NativeMessagingHosts\\keepsake.companion': at('.keepsake/firefox.json'),
  });
  expect(json('.keepsake/firefox.json')).toMatchObject({
    path: at('.keepsake/host.cmd'),
    allowed_extensions: ['keepsake@keepsake.invalid'],
  });
  expect(read('.keepsake/host.cmd')).toContain('set "node=C:\\100%% 节点\\node.exe"\r\n');
  expect(json('.claude/skills/keepsake/hooks/hooks.json').hooks.UserPromptSubmit[0].hooks).toMatchObject([
    { command: 'C:\\100% 节点\\node.exe', args: [at('.keepsake/keepsake.cjs'), 'hook', 'recall'] },
    { args: [at('.keepsake/keepsake.cjs'), 'hook', 'learn'], async: true },
  ]);
});

test('a second install adds its id and folder to those of the first', async () => {
  folders('xdg/google-chrome', 'work');
  const on = system({ env: { XDG_CONFIG_HOME: at('xdg') } });
  await installOn(on);
  await installOn(on, { extensionIds: [OTHER_ID], userDataDirs: [at('work')] });
  for (const folder of ['xdg/google-chrome', 'work'])
    expect(json(`${folder}/NativeMessagingHosts/${MANIFEST}`).allowed_origins).toEqual([
      `chrome-extension://${ID}/`,
      `chrome-extension://${OTHER_ID}/`,
    ]);
  await faultsOf(uninstall(system()));
  expect(paths()).toEqual(['work', 'xdg', 'xdg/google-chrome']);
});

test('a bad id or folder is refused before anything is written', async () => {
  await expect(installOn(system(), { extensionIds: ['*'] })).rejects.toThrow('*');
  await expect(installOn(system(), { userDataDirs: [at('typo')] })).rejects.toThrow('typo');
  expect(paths()).toEqual([]);
});

test('install fails when no browser can be registered, and adds itself to no app without consent', async () => {
  folders('.config/chromium', '.config/Claude', '.claude');
  expect(await installOn(system(), { extensionIds: [], wants: async () => false })).toHaveLength(1);
  expect(paths().filter((path) => !path.startsWith('.keepsake'))).toEqual([
    '.claude',
    '.config',
    '.config/Claude',
    '.config/chromium',
  ]);
});

test.each([
  ['.config/chromium', false],
  ['.config/mozilla/native-messaging-hosts', false],
  ['.config/mozilla/firefox', true],
])('install creates .mozilla only for a Firefox that has been started: %s', async (folder, isCreated) => {
  folders(folder);
  await installOn(system());
  expect(paths().includes('.mozilla')).toBe(isCreated);
  await faultsOf(uninstall(system()));
  expect(paths()).not.toContain('.mozilla');
});

test('the launcher finds another Node when the original was removed', async () => {
  await installOn(system({ node: at('removed/node') }));
  const env = { PATH: dirname(process.execPath) };
  expect(execFileSync(at('.keepsake/keepsake'), ['a b', 'c'], { env, encoding: 'utf8' })).toBe('a b|c\n');
});

test('the user’s own files are neither overwritten nor removed', async () => {
  folders('.mozilla');
  write('.claude/skills/keepsake/SKILL.md', 'mine');
  write('.keepsake/backup.keepsake', 'mine');
  const before = snapshot();
  expect(await installOn(system())).toEqual([expect.stringContaining('skills/keepsake')]);
  await faultsOf(uninstall(system()));
  expect(snapshot()).toEqual(before);
});

test('uninstall cleans the default locations even if the companion’s folder was deleted', async () => {
  folders('.mozilla', '.claude/plugins/data/keepsake-skills-dir', '.config/Claude');
  await installOn(system());
  rmSync(at('.keepsake'), { recursive: true });
  await faultsOf(uninstall(system()));
  expect(snapshot().filter((entry) => entry.join().includes('keepsake'))).toEqual([]);
});

describe('what the user has taken over', () => {
  const PLUGIN = '.claude/skills/keepsake';
  const [ABOUT, HOOKS] = [`${PLUGIN}/.claude-plugin/plugin.json`, `${PLUGIN}/hooks/hooks.json`];
  const CHROMIUM = `.config/chromium/NativeMessagingHosts/${MANIFEST}`;
  const FIREFOX = `.mozilla/native-messaging-hosts/${MANIFEST}`;
  beforeEach(() => folders('.claude', '.config/chromium', '.mozilla'));

  describe.each([ABOUT, HOOKS, `${PLUGIN}/.mcp.json`, CHROMIUM, FIREFOX])('%s', (path) => {
    test.each<[string, () => void]>([
      ['replaced', () => write(path, '{"name":"mine"}')],
      ['edited', () => write(path, read(path).replace('{', '{"mine": 1,'))],
      ['linked', () => (write('dotfiles/mine', '{}'), rmSync(at(path)), symlinkSync(at('dotfiles/mine'), at(path)))],
    ])('is kept and named when it was %s', async (_, takeOver) => {
      await installOn(system());
      takeOver();
      const mine = read(path);
      expect(await installOn(system())).toEqual([expect.stringContaining(at(path === ABOUT ? PLUGIN : path))]);
      expect(await uninstallNotes()).toEqual([noteOn(at(path))]);
      expect(files().filter((file) => !file.startsWith('dotfiles'))).toEqual([path]);
      expect(read(path)).toBe(mine);
    });
  });

  test('includes a manifest that was there first, and one with an id added by hand', async () => {
    write(FIREFOX, 'mine');
    expect(await installOn(system())).toEqual([expect.stringContaining(at(FIREFOX))]);
    write(CHROMIUM, read(CHROMIUM).replace(ID, OTHER_ID));
    expect(await uninstallNotes()).toEqual([noteOn(at(CHROMIUM)), noteOn(at(FIREFOX))]);
    expect(files()).toEqual([CHROMIUM, FIREFOX]);
  });

  test('includes a file in a folder that only the receipt names', async () => {
    folders('other');
    await installOn(system({ env: { CLAUDE_CONFIG_DIR: at('other') } }));
    write('other/skills/keepsake/.mcp.json', 'mine');
    expect(await uninstallNotes()).toEqual([noteOn(at('other/skills/keepsake/.mcp.json'))]);
    expect(files()).toEqual(['other/skills/keepsake/.mcp.json']);
  });

  test('includes a file added to the plugin', async () => {
    await installOn(system());
    write(`${PLUGIN}/SKILL.md`, 'mine');
    expect(await uninstallNotes()).toEqual([noteOn(at(PLUGIN))]);
    expect(files()).toEqual([`${PLUGIN}/SKILL.md`]);
  });

  test('includes a registry key that points to another manifest', async () => {
    const on = system({ platform: 'win32' });
    const key = 'HKCU\\Software\\Mozilla\\NativeMessagingHosts\\keepsake.companion';
    await installOn(on);
    registry.set(key, 'C:\\mine\\firefox.json');
    expect(await installOn(on)).toEqual([expect.stringContaining(key)]);
    expect(await uninstallNotes(on)).toEqual([noteOn(key)]);
    expect([...registry]).toEqual([[key, 'C:\\mine\\firefox.json']]);
  });

  test('includes an entry in Claude Desktop that starts another command', async () => {
    folders(dirname(DESKTOP));
    await installOn(system());
    changeSetting(at(DESKTOP), ['mcpServers', 'keepsake', 'command'], at('bin/wrapper'));
    const mine = read(DESKTOP);
    expect(await installOn(system())).toEqual([expect.stringContaining(at(DESKTOP))]);
    expect(await uninstallNotes()).toEqual([noteOn(at(DESKTOP))]);
    expect(read(DESKTOP)).toBe(mine);
  });

  test('does not include what an install with another Node wrote', async () => {
    folders('AppData/Roaming/Claude');
    for (const node of ['C:\\old\\node.exe', 'C:\\new\\node.exe'])
      expect(await installOn(system({ platform: 'win32', node }))).toEqual([]);
    expect(read(HOOKS) + read('AppData/Roaming/Claude/claude_desktop_config.json')).not.toMatch(/\\old\\/);
    expect(await uninstallNotes(system({ platform: 'win32' }))).toEqual([]);
    expect(files()).toEqual([]);
  });

  test('does not include the files of another version and id, when the receipt is lost', async () => {
    await installOn(system(), { extensionIds: [OTHER_ID] });
    write(ABOUT, read(ABOUT).replace(json(ABOUT).version, '0.0.1'));
    rmSync(at('.keepsake'), { recursive: true });
    expect(await installOn(system())).toEqual([]);
    expect(json(CHROMIUM).allowed_origins).toEqual([`chrome-extension://${ID}/`]);
    expect(json(ABOUT).version).not.toBe('0.0.1');
  });
});

describe('Claude Desktop’s settings', () => {
  beforeEach(() => folders('.mozilla'));

  test.each([
    '{\n  "mcpServers": {\n    "files": { "command": "npx", "env": { "KEY": "密钥" } }\n  },\n  "id": 12345678901234567890\n}\n',
    '\uFEFF{\r\n\t"theme": "dark"\r\n}\r\n',
    '{"mcpServers":{}}',
    '{}',
  ])('get one entry, and are restored byte for byte by uninstall (%#)', async (text) => {
    write(DESKTOP, text);
    const before = json(DESKTOP);
    expect(await installOn(system())).toEqual([]);
    const keepsake = { command: at('.keepsake/keepsake'), args: ['mcp', '--client', 'claude-desktop'] };
    expect(json(DESKTOP)).toEqual({ ...before, mcpServers: { ...before.mcpServers, keepsake } });
    await faultsOf(uninstall(system()));
    expect(read(DESKTOP)).toBe(text);
  });

  test.each([
    '{"mcpServers": {"files": {"env": {"KEY": "secret"',
    '{"a": 1,}',
    '// mine\n{}',
    '[]',
    '{"mcpServers": []}',
    '{"mcpServers": "none"}',
    '{"mcpServers": {"a": {}}, "mcpServers": {"b": {}}}',
    '{"mcpServers": {"keepsake": {"command": "another"}}}',
    Buffer.from('\uFEFF{}', 'utf16le'),
    Buffer.from('{"name": "Zoë"}', 'latin1'),
  ])('are left unchanged and reported if they cannot be edited safely (%#)', async (content) => {
    write(DESKTOP, content);
    const before = snapshot();
    const faults = await installOn(system());
    expect(faults).toEqual([expect.stringContaining(at(DESKTOP))]);
    expect(faults[0]).not.toContain('secret');
    expect(readFileSync(at(DESKTOP))).toEqual(Buffer.from(content));
    expect(await faultsOf(uninstall(system()))).toEqual([]);
    expect(snapshot()).toEqual(before);
  });

  test('keep their symlink, their mode and entries added after ours', async () => {
    write('dotfiles/claude.json', '{}');
    chmodSync(at('dotfiles/claude.json'), 0o600);
    folders(dirname(DESKTOP));
    symlinkSync(at('dotfiles/claude.json'), at(DESKTOP));
    await installOn(system());
    changeSetting(at(DESKTOP), ['mcpServers', 'later'], { command: 'x' });
    await faultsOf(uninstall(system()));
    expect(json('dotfiles/claude.json')).toEqual({ mcpServers: { later: { command: 'x' } } });
    expect([lstatSync(at(DESKTOP)).isSymbolicLink(), statSync(at(DESKTOP)).mode & 0o777]).toEqual([true, 0o600]);
  });

  test('make uninstall keep the command if they have our entry but are no longer valid', async () => {
    folders(dirname(DESKTOP));
    await installOn(system());
    const whole = read(DESKTOP);
    write(DESKTOP, `${whole},`);
    expect(await faultsOf(uninstall(system()))).toEqual([expect.stringContaining(at(DESKTOP))]);
    expect(paths()).toContain('.keepsake/keepsake');
    write(DESKTOP, whole);
    await faultsOf(uninstall(system()));
    expect(paths()).toEqual(['.config', '.config/Claude', '.mozilla']);
  });

  test('of any shape are unchanged after a value is added and removed', () => {
    const settings = fc.dictionary(fc.string({ unit: 'grapheme' }), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 });
    fc.assert(
      fc.property(settings, fc.constantFrom('', '  ', '\t'), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        write(DESKTOP, text);
        changeSetting(at(DESKTOP), ['ours'], { a: 1 });
        expect(json(DESKTOP)).toEqual({ ...JSON.parse(text), ours: { a: 1 } });
        changeSetting(at(DESKTOP), ['ours'], undefined);
        expect(read(DESKTOP)).toBe(text);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
