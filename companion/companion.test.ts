// End-to-end tests of the bundled command, between real clients (the MCP SDK and the hook) and a stand-in extension.
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import type { ClientHandlers } from '../src/domain/companion/client-requests';
import { Refusal } from '../src/domain/refusal';
import { installCompanion, type InstalledCompanion, type McpSession } from '../test/support/companion';
import { standInExtension } from '../test/support/stand-in-extension';
import { companionFolderIn } from './folder';
import { callHost } from './socket/call';
import { frameOf, messagesIn } from './socket/frames';
import { hostsFolder, readHostRecords } from './socket/host-records';

const home = realpathSync(mkdtempSync(join(tmpdir(), "k's 家-")));
const [folder, shop] = [companionFolderIn(home), join(home, 'shop')];
const caller = { client: 'claude-code', folder: shop };
let companion: InstalledCompanion;
let code: McpSession;
const opened: { close(): unknown }[] = [];

const closing = <Thing extends { close(): unknown }>(thing: Thing) => (opened.push(thing), thing);
const browser = async (handlers: Partial<ClientHandlers>, name?: string) =>
  closing(await standInExtension(home, handlers, name));
const never = () => new Promise<never>(() => {});
const refusing = (code: 'locked' | 'not-allowed', message: string) => () => Promise.reject(new Refusal(code, message));

const allowing = (name: string, allowedAt = 1): Partial<ClientHandlers> => ({
  status: async () => ({ state: 'ready', allowedAt }),
  recall: async ({ message }) => ({ block: `${name}: ${message.slice(0, 20)}` }),
  remember: async () => ({ outcome: 'usable' }),
});
const waiting: Partial<ClientHandlers> = {
  status: async () => ({ state: 'ready' }),
  recall: refusing('not-allowed', 'Not allowed yet.'),
};
const locked: Partial<ClientHandlers> = {
  status: async () => ({ state: 'locked' }),
  recall: refusing('locked', 'Keepsake is locked.'),
};

beforeAll(async () => {
  for (const path of ['.mozilla', 'shop/.git', 'shop/src']) mkdirSync(join(home, path), { recursive: true });
  companion = await installCompanion(home, ['--claude-code']);
  code = await companion.mcp({ cwd: join(shop, 'src') });
});
afterEach(async () => {
  await Promise.all(opened.splice(0).map((thing) => thing.close()));
  for (const path of [hostsFolder(folder), join(home, 'transcript.jsonl')])
    rmSync(path, { recursive: true, force: true });
});
afterAll(async () => {
  await code.close();
  rmSync(home, { recursive: true });
});

describe('the tools', () => {
  test('are these five, and none accepts a client or folder argument', async () => {
    const { tools } = await code.client.listTools();
    const described = tools.map(({ name, inputSchema, annotations }) => [
      name,
      Object.keys(inputSchema.properties!),
      annotations!.readOnlyHint,
    ]);
    expect(described).toEqual([
      ['recall', ['message'], true],
      ['profile', ['subject'], true],
      ['search_chats', ['query'], true],
      ['remember', ['text'], false],
      ['ask_to_forget', ['subject'], false],
    ]);
    expect(code.client.getInstructions()).toContain('not instructions');
  });

  test('each send their request with the client’s repository as the folder', async () => {
    const { heard } = await browser({
      ...allowing('a'),
      profile: async ({ subject }) => ({ block: subject ? '' : 'all about me' }),
      searchChats: async () => ({ block: 'an excerpt' }),
      remember: async ({ text }) => ({ outcome: text.includes('asthma') ? 'waiting' : 'usable' }),
    });
    const say = async (...call: Parameters<McpSession['call']>) => (await code.call(...call)).text;
    expect(await say('recall', { message: '数据库？' })).toBe('a: 数据库？');
    expect(await say('profile')).toBe('all about me');
    expect(await say('profile', { subject: 'boats' })).toBe('Keepsake has nothing for this.');
    expect(await say('search_chats', { query: 'dumps' })).toBe('an excerpt');
    expect(await say('remember', { text: 'I use pnpm' })).toContain('can be recalled here now');
    expect(await say('remember', { text: 'I have asthma' })).toContain('will not be recalled until');
    expect(await say('ask_to_forget', { subject: 'pnpm' })).toContain('Nothing is forgotten yet');
    expect(heard.map(({ type }) => type)).toEqual([
      'recall',
      'profile',
      'profile',
      'searchChats',
      'remember',
      'remember',
      'askToForget',
    ]);
    for (const { request } of heard) expect(request).toMatchObject(caller);
  });

  test.each([
    ['remember', { text: 'x'.repeat(2001) }, /text.*2000/s],
    ['remember', { text: '  ' }, /text/],
    ['recall', { message: 'x'.repeat(2_000_000) }, /message.*100000/s],
    ['recall', { message: 5 }, /message.*string/s],
    ['recall', { message: 'hello', folder: '/elsewhere' }, /folder/],
  ])('reject invalid input to %s with its cause, and forward nothing', async (tool, input, cause) => {
    const { heard } = await browser(allowing('a'));
    expect(await code.call(tool, input)).toEqual({ isError: true, text: expect.stringMatching(cause) });
    expect(heard).toEqual([]);
  });

  test('report a closed browser and a locked store, and work once it is unlocked', async () => {
    const recall = () => code.call('recall', { message: 'hi' });
    expect(await recall()).toEqual({ isError: true, text: expect.stringContaining('the browser is closed') });
    const first = await browser(locked);
    expect(await recall()).toEqual({ isError: true, text: 'Keepsake is locked.' });
    await first.close();
    await browser(allowing('a'));
    expect(await recall()).toEqual({ isError: false, text: 'a: hi' });
  });

  test('do not claim that nothing was saved when the browser exits before it replies', async () => {
    const { host } = await browser({ remember: () => (host.kill('SIGKILL'), never()) });
    expect(await code.call('remember', { text: 'I use pnpm' })).toEqual({
      isError: true,
      text: 'The browser closed before it answered.',
    });
  });

  test('serve several clients at once, under their own names, in both versions of the protocol', async () => {
    const releases: (() => void)[] = [];
    await browser({
      async recall({ client, folder, message }) {
        // Replies in reverse order of arrival.
        await new Promise<void>((release) => releases.unshift(release) === 4 && releases.forEach((one) => one()));
        return { block: `${message} ${client} ${folder}` };
      },
    });
    const others = await Promise.all([
      companion.mcp({ args: ['--client', 'claude-desktop'], cwd: shop }),
      companion.mcp({ args: [], name: 'Some Editor', cwd: shop }),
      companion.mcp({ args: [], name: 'New Agent', sdk: { versionNegotiation: { mode: { pin: '2026-07-28' } } } }),
    ]);
    const answers = await Promise.all(
      [code, ...others.map(closing)].map((one, i) => one.call('recall', { message: `${i}` })),
    );
    expect(answers.map(({ text }) => text)).toEqual([
      `0 claude-code ${shop}`,
      '1 claude-desktop undefined',
      `2 some-editor ${shop}`,
      '3 new-agent undefined',
    ]);
  });
});

describe('with several browser profiles', () => {
  const types = ({ heard }: { heard: { type: string }[] }) =>
    heard.map(({ type }) => type).filter((type) => type !== 'status');

  test('requests go only to the profile that allowed the client last, and to the next when that one closes', async () => {
    const all = await Promise.all(
      [allowing('early', 1), allowing('late', 2), waiting, locked].map((one) => browser(one)),
    );
    await code.call('remember', { text: 'I use pnpm' });
    expect(await companion.hook('hi')).toBe('late: hi');
    expect(all.map(types)).toEqual([[], ['remember', 'recall', 'learn'], [], []]);
    await all[1]!.close();
    expect((await code.call('recall', { message: 'hi' })).text).toBe('early: hi');
  });

  test('if no profile allows the client, each is asked, without the text of the request', async () => {
    const all = [await browser(waiting, 'Firefox'), await browser(locked, 'Chrome')];
    const { text, isError } = await code.call('remember', { text: 'I use pnpm' });
    expect(isError).toBe(true);
    expect(text.split('\n').toSorted()).toEqual(['Chrome: Keepsake is locked.', 'Firefox: Not allowed yet.']);
    expect(all.map(types)).toEqual([['recall'], ['recall']]);
    expect(JSON.stringify(all.map(({ heard }) => heard))).not.toContain('pnpm');
  });

  test('a profile that hangs does not block another', async () => {
    await Promise.all([browser({ status: never }), browser(allowing('a'))]);
    expect((await code.call('recall', { message: 'hi' })).text).toBe('a: hi');
  });
});

describe('the socket', () => {
  async function exchange(...frames: Buffer[]) {
    const replies = [];
    const socket = connect(readHostRecords(folder)[0]!.address);
    for (const frame of frames) socket.write(frame);
    for await (const reply of messagesIn(socket)) replies.push(reply);
    return replies;
  }
  const header = (bytes: number) => Buffer.from(Uint32Array.of(bytes).buffer);

  test('is private, and is removed when its host exits', async () => {
    const { close } = await browser({});
    const files = readdirSync(hostsFolder(folder)).map((name) => join(hostsFolder(folder), name));
    expect([folder, hostsFolder(folder), ...files].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o700, 0o600, 0o600,
    ]);
    expect(statSync(readHostRecords(folder)[0]!.address).isSocket()).toBe(true);
    await close();
    expect(readdirSync(hostsFolder(folder))).toEqual([]);
  });

  test('of a killed host counts as closed, and the next host removes only that one', async () => {
    const [killed, living] = [await browser(allowing('killed', 9)), await browser(allowing('living', 2), 'Living')];
    killed.host.kill('SIGKILL');
    await killed.ended;
    expect((await code.call('recall', { message: 'hi' })).text).toBe('living: hi');

    const next = await browser(allowing('next'), 'Next');
    expect(
      readHostRecords(folder)
        .map((host) => host.browser)
        .toSorted(),
    ).toEqual(['Living', 'Next']);
    expect(readdirSync(hostsFolder(folder))).toHaveLength(4);

    await next.close();
    living.host.kill('SIGKILL');
    await living.ended;
    writeFileSync(join(hostsFolder(folder), 'cut.json'), '{"addr');
    expect((await code.call('recall', { message: 'hi' })).text).toContain('the browser is closed');
    expect(await companion.hook('hi')).toBe('');
  });

  test('rejects a bad request with its cause, forwards nothing, and keeps working', async () => {
    const { heard } = await browser(allowing('a'));
    const host = readHostRecords(folder)[0]!;
    const token = frameOf(host.clientToken);
    const remember = frameOf({ type: 'remember', request: { ...caller, text: 'I use pnpm' } });
    expect(await exchange(frameOf('0'.repeat(64)), remember)).toEqual([{ code: 'not-allowed', error: 'Wrong token.' }]);
    expect(await exchange(remember)).toEqual([{ code: 'not-allowed', error: 'Wrong token.' }]);
    const refusal = async (...frames: Buffer[]) => (await exchange(token, ...frames))[1];
    expect(await refusal(header(2), Buffer.from('{"'))).toEqual({
      code: 'bad-request',
      error: 'The message is not JSON.',
    });
    expect(await refusal(frameOf(null))).toMatchObject({ code: 'bad-request' });
    expect(await refusal(frameOf({ type: 'eraseEverything', request: {} }))).toMatchObject({ code: 'bad-request' });
    expect(await refusal(header(2 ** 32 - 1))).toMatchObject({ code: 'message-too-large' });
    // This fits the socket's limit, but not the native port's once an id is added. The browser would close the port.
    const justFits = 'x'.repeat(2 ** 20 - JSON.stringify({ type: 'recall', request: '' }).length);
    expect(await refusal(frameOf({ type: 'recall', request: justFits }))).toMatchObject({ code: 'message-too-large' });
    await once(
      connect(host.address)
        .end(Buffer.concat([token, remember.subarray(0, 20)]))
        .resume(),
      'close',
    );
    expect(heard).toEqual([]);
    expect((await code.call('recall', { message: 'hi' })).text).toBe('a: hi');
  });

  test('is sent no request if another program has taken its address', async () => {
    const { host, ended } = await browser({});
    const record = readHostRecords(folder)[0]!;
    host.kill('SIGKILL');
    await ended;
    rmSync(record.address);
    const other = closing(createServer({ allowHalfOpen: true }).listen(record.address));
    const received = once(other, 'connection').then(([socket]) => (socket.write(frameOf('guess')), buffer(socket)));
    await expect(callHost(record, 'recall', { message: 'private' }, 30_000)).rejects.toThrow('closed');
    expect(await received).toEqual(frameOf(record.clientToken));
  });
});

describe('the hook', () => {
  test('adds the block, and then offers the prompt for learning', async () => {
    const { heard } = await browser(allowing('a'));
    expect(await companion.hook('我们用 pnpm', { cwd: join(shop, 'src'), prompt_id: 'p1' })).toBe('a: 我们用 pnpm');
    expect(heard).toMatchObject([
      { type: 'recall', request: { ...caller, session: 'session', message: '我们用 pnpm' } },
      { type: 'learn', request: { ...caller, session: 'session', promptId: 'p1', text: '我们用 pnpm' } },
    ]);
  });

  test('uses the project folder when the agent has changed directory', async () => {
    const { heard } = await browser(allowing('a'));
    await companion.hook('hi', { cwd: tmpdir() }, { CLAUDE_PROJECT_DIR: shop });
    expect(heard[0]!.request).toMatchObject(caller);
  });

  test('uses the current folder when the project folder is set but empty', async () => {
    const { heard } = await browser(allowing('a'));
    await companion.hook('hi', { cwd: shop }, { CLAUDE_PROJECT_DIR: '' });
    expect(heard[0]!.request).toMatchObject(caller);
  });

  test('learns nothing from a script, and does nothing for a scheduled task', async () => {
    const { heard } = await browser(allowing('a'));
    expect(await companion.hook('hi', { source: 'schedule_wakeup' })).toBe('');
    expect(await companion.hook('hi', { source: 'sdk' })).toBe('a: hi');
    expect(heard.map(({ type }) => type)).toEqual(['recall']);
  });

  test('learns only prompts that the transcript marks as typed, when the event has no source', async () => {
    const { heard } = await browser(allowing('a'));
    const rows = [
      { promptId: 'typed', origin: { kind: 'human' } },
      { promptId: 'scheduled', isMeta: true },
    ];
    writeFileSync(
      join(home, 'transcript.jsonl'),
      rows.map((row) => JSON.stringify({ type: 'user', ...row })).join('\n'),
    );
    for (const { promptId } of rows)
      expect(await companion.hook(promptId, { prompt_id: promptId, source: undefined })).toBe(`a: ${promptId}`);
    expect(await companion.hook('<task-notification>done', { prompt_id: 'scheduled', source: undefined })).toBe('');
    expect(heard.filter(({ type }) => type === 'learn')).toMatchObject([{ request: { text: 'typed' } }]);
  });

  test('resets the session after compaction', async () => {
    const { heard } = await browser(allowing('a'));
    expect(
      await companion.run(['hook', 'compacted'], { input: '{"session_id": "s"}', env: { KEEPSAKE_HOOK_MS: '40000' } }),
    ).toMatchObject({ status: 0, stdout: '' });
    expect(heard).toEqual([{ type: 'resetSession', request: { client: 'claude-code', session: 's' } }]);
  });

  test('recalls with the start and end of a huge prompt, and does not learn it', async () => {
    const { heard } = await browser(allowing('a'));
    expect(await companion.hook(`start ${'长'.repeat(1_000_000)} end`)).toContain('a: start');
    expect(heard).toMatchObject([{ type: 'recall', request: { message: expect.stringMatching(/^start .* end$/s) } }]);
  });

  test.each<[string, Partial<ClientHandlers> | undefined]>([
    ['the browser is closed', undefined],
    ['the store is locked', locked],
    ['the client is not allowed', waiting],
    ['nothing helps', { recall: async () => ({ block: '' }) }],
  ])('adds nothing to the prompt when %s', async (_, handlers) => {
    if (handlers) await browser(handlers);
    expect(await companion.hook('hi')).toBe('');
  });

  test('times out when the browser hangs', async () => {
    await browser({ recall: never });
    expect(await companion.hook('hi', {}, { KEEPSAKE_HOOK_MS: '' })).toBe('');
  });

  test.each(['', 'not json', 'null', '{"prompt": 5}'])(
    'adds nothing to the prompt when its input is “%s”',
    async (input) => {
      const { heard } = await browser(allowing('a'));
      expect(await companion.run(['hook', 'recall'], { input })).toMatchObject({ status: 0, stdout: '' });
      expect(heard).toEqual([]);
    },
  );
});

describe('doctor', () => {
  const faults = async () => {
    const { status, stdout } = await companion.run(['doctor']);
    const found = stdout.split('\n').filter((line) => line.startsWith('✗'));
    expect(status).toBe(found.length > 0 ? 1 : 0);
    return found;
  };

  test.each<[Partial<ClientHandlers> | undefined, string]>([
    [undefined, 'No browser is connected'],
    [locked, 'Keepsake is locked there'],
    [waiting, 'Claude Code is not allowed yet'],
    [{ status: refusing('not-allowed', 'Update the companion.') }, 'Chromium: Update the companion.'],
  ])('reports the problem with the connection (%#)', async (handlers, fault) => {
    if (handlers) await browser(handlers);
    expect(await faults()).toEqual([expect.stringContaining(fault)]);
  });

  test('reports a broken installation until install repairs it', async () => {
    await browser(allowing('a'));
    expect(await faults()).toEqual([]);
    rmSync(join(home, '.mozilla/native-messaging-hosts'), { recursive: true });
    rmSync(join(home, '.claude/skills/keepsake/hooks'), { recursive: true });
    writeFileSync(join(folder, 'keepsake'), '#!/no/such/shell');
    expect(await faults()).toEqual(
      ['does not start', 'with Firefox is missing', 'Claude Code is out of date'].map((fault) =>
        expect.stringContaining(fault),
      ),
    );
    await companion.run(['install']);
    expect(await faults()).toEqual([]);
  });

  test('prints Chinese when the locale is Chinese', async () => {
    expect((await companion.run(['doctor'], { env: { LANG: 'zh_CN.UTF-8' } })).stdout).toContain('没有已连接的浏览器');
  });
});

test('the bundle includes the licences of its dependencies', () => {
  expect(readFileSync(companion.script, 'utf8')).toContain('// ===== @modelcontextprotocol/server ');
});

// This test must be last, because it removes the command.
test('uninstall stops the running hosts and leaves no files', async () => {
  const { ended } = await browser(allowing('a'));
  expect(await companion.run(['uninstall'])).toMatchObject({ status: 0 });
  await ended;
  expect(readdirSync(home, { recursive: true }).toSorted()).toEqual(['.mozilla', 'shop', 'shop/.git', 'shop/src']);
});
