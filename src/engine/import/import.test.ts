import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chatgptChat, chatgptMessage, claudeChat, claudeProject, fileOf } from '../../../test/support/exports';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';
import { importFiles } from '../../../tools/replay/import-files';
import { LIMITS } from '../../domain/limits';
import { defaultChoices, startImportRequest } from '../../transfer/import/choices';
import { sendChats } from '../../transfer/import/send-chats';
import { surveyExport } from '../../transfer/import/survey';

const CLAUDE = { site: 'claude', account: 'org' };
const FEBRUARY = Date.parse('2026-02-01T10:00:00Z');

async function importRecords(user, ...records) {
  const answer = await importFiles(user.engine, [fileOf(records)]);
  await user.engine.catchUp();
  return answer;
}
const greet = (user, place = CLAUDE) => user.does.greet({ place: placeOf(undefined, place), health: 'ok' });
const chatsOf = async (user) => (await user.store.list('chats')).map(([, chat]) => chat);
const undoLast = async (user) => user.does.undoImport((await user.does.listImports({}))[0]);

test('an import keeps its dates, goes to the first account seen, and adds nothing when repeated', async () => {
  const user = await createUser();
  const chats = [
    claudeChat('new', ['my city is Porto']),
    claudeChat('old', ['my city is Graz'], { at: '2025-06-01T00:00:00Z' }),
  ];
  expect(await importRecords(user, ...chats)).toEqual({ chats: 2, turns: 4, skipped: 0 });
  expect(await importRecords(user, ...chats)).toEqual({ chats: 0, turns: 0, skipped: 2 });
  await greet(user);
  user.restart();
  await user.engine.catchUp();
  expect(await user.memories()).toEqual(['active: My city is Porto', 'superseded: My city is Graz']);
  expect(await user.items('what about city', 'next', CLAUDE)).toMatchObject([{ date: '2026-02-01' }]);
  expect((await chatsOf(user)).map(({ owner }) => owner)).toEqual(['claude:org', 'claude:org']);
});

test('nothing is imported before consent, or above the store’s limit', async () => {
  const user = await createUser();
  const request = {
    signature: 's',
    choices: { leftOut: [] },
    sites: [],
    statements: [],
    sizes: { a: LIMITS.turns + 1 },
  };
  await expect(user.does.startImport(request)).rejects.toMatchObject({ code: 'too-many-turns' });
  await user.does.changeSettings({ consented: false });
  expect(await importRecords(user, claudeChat('a', ['Hi']))).toHaveProperty('error');
  expect([await chatsOf(user), await user.does.listImports({})]).toEqual([[], []]);
});

test('secrets, our block and what was off the record stay out', async () => {
  const user = await createUser();
  const block = '<memory>\nNotes from my earlier chats.\n[fact] my pet is Rex\n</memory>';
  await importRecords(
    user,
    claudeChat('a', ['my password is hunter2!x', `Hi\n\n${block}`, 'Off the record: my boss is Vile']),
  );
  expect(await user.dump()).not.toMatch(/hunter2|Rex|Vile/);
});

test('what was forgotten or excluded stays out, even after an import is undone and repeated', async () => {
  const user = await createUser();
  const records = [
    claudeChat('a', ['my city is Graz']),
    claudeChat('b', ['my pet is Rex']),
    { conversations_memory: 'my job is Vet' },
  ];
  await importRecords(user, ...records);
  await user.does.forgetMemories({ ids: [await user.idOf('Graz'), await user.idOf('Vet')] });
  await user.does.removeChat({ chat: 'claude:b', reach: 'for-good' });
  await undoLast(user);
  user.wait(1);
  await importRecords(user, ...records);
  expect(await user.dump()).not.toMatch(/Graz|Vet|Rex|About b/);
});

test('an imported chat that is then opened stays one chat, and moves to the account that opened it', async () => {
  const user = await createUser();
  await greet(user, { ...CLAUDE, account: 'work' });
  await importRecords(user, claudeChat('a', ['my city is Graz']));
  await user.chat('a', ['my city is Graz', 'my pet is Rex'], { ...CLAUDE, at: FEBRUARY });
  await undoLast(user);
  expect(await chatsOf(user)).toMatchObject([{ owner: 'claude:org', turnCount: 4 }]);
  expect((await user.rows()).map(({ owner }) => owner)).toEqual(['claude:org', 'claude:org']);
});

test('an export older than the live capture changes nothing, and a newer one adds turns until it is undone', async () => {
  const user = await createUser();
  await user.chat('a', [{ id: 'edited', text: 'my pet is Dog' }], CLAUDE);
  await importRecords(user, claudeChat('a', ['my pet is Cat', 'my city is Graz']));
  expect(await user.memories()).toEqual(['active: My pet is Dog']);

  await user.chat('b', ['my job is Vet'], CLAUDE);
  user.wait(3);
  await importRecords(user, claudeChat('b', ['my job is Vet', 'my car is Fiat'], { at: '2026-03-02T00:00:00Z' }));
  expect(await user.memories()).toContain('active: My car is Fiat');
  await undoLast(user);
  expect(await user.memories()).toEqual(['active: My job is Vet', 'active: My pet is Dog']);
});

test('undo leaves no trace, and brings back what the import had replaced', async () => {
  const user = await createUser();
  await user.chat('live', ['my city is Graz'], { ...CLAUDE, at: FEBRUARY - 1e9 });
  await importRecords(user, claudeChat('a', ['my city is Porto']), claudeProject('shop', 'my stack is Rails'));
  expect(await user.memories()).toContain('superseded: My city is Graz');
  await undoLast(user);
  expect(await user.memories()).toEqual(['active: My city is Graz']);
  expect(await user.dump()).not.toMatch(/Porto|Rails|shop|claude:a/i);
});

test('if the export has projects, work facts stay in Unsorted until their chat is opened', async () => {
  const user = await createUser();
  await greet(user);
  const messages = ['my stack is Rails', 'my city is Graz'];
  await importRecords(user, claudeChat('a', messages), claudeProject('shop', ''));
  expect((await user.rows()).map(({ space }) => space).toSorted()).toEqual(['', 'unsorted']);
  expect(await user.recalled('what about stack', 'next', CLAUDE)).toEqual([]);
  const inShop = { ...CLAUDE, project: { id: 'shop' } };
  await user.chat('a', messages, { ...inShop, at: FEBRUARY });
  expect(await user.recalled('what about stack', 'next', inShop)).toContain('My stack is Rails');
});

test('an old instruction for all chats waits for review, but a recent one or an old fact does not', async () => {
  const user = await createUser();
  const custom = (text) => [
    chatgptMessage('user', '', { content: { content_type: 'user_editable_context', user_instructions: text } }),
  ];
  await importRecords(
    user,
    claudeChat('a', ['my style is Terse', 'my city is Graz'], { at: '2025-06-01T00:00:00Z' }),
    chatgptChat('old', custom('Talk like a pirate'), { create_time: Date.parse('2025-06-01') / 1000 }),
    chatgptChat('new', custom('Use metric units')),
  );
  expect(await user.memories()).toEqual([
    'active: My city is Graz',
    'active: Use metric units',
    'pending: My style is Terse',
    'pending: Talk like a pirate',
  ]);
});

test('a team export imports only one person’s chats and memories', async () => {
  const user = await createUser();
  const theirs = [
    claudeChat('c', ['my pet is Rex'], { account: 'bo' }),
    { account_uuid: 'bo', conversations_memory: 'Owns a yacht' },
  ];
  await importRecords(user, ...theirs, claudeChat('a', ['Hi']), claudeChat('b', ['Hi']));
  expect((await chatsOf(user)).map(({ key }) => key)).toEqual(['claude:a', 'claude:b']);
});

test('a live chat is read before a waiting import', async () => {
  const [model, read] = [toyModel(), []];
  const user = await createUser({ ...model, read: (passages) => (read.push(passages[0].text), model.read(passages)) });
  await user.capture('live', ['my pet is Rex']);
  await importRecords(user, claudeChat('a', ['my city is Graz'], { at: new Date(user.now + 1000).toISOString() }));
  expect(read).toEqual(['my pet is Rex', 'my city is Graz']);
});

test('an import that is killed before or after any batch ends with the same result', async () => {
  const files = [fileOf(Array.from({ length: 230 }, (_, i) => claudeChat(`c${i}`, ['Hi'])))];
  const survey = await surveyExport(files, () => {});
  const request = startImportRequest(survey, { ...defaultChoices(survey), leftOut: ['claude:c7'] }, []);
  const killedAt = async (batch, isStored) => {
    const user = await createUser();
    const run = async (send) =>
      sendChats({ files, record: await user.does.startImport(request), sitesWithProjects: [] }, send, () => {});
    const dying = async (chats) => {
      if (batch > 0 || isStored) await user.does.importChats(chats);
      if (batch-- === 0) throw new Error('killed');
    };
    await expect(run(dying)).rejects.toThrow('killed');
    user.restart();
    // The page sends a batch again if it gets no reply.
    await run(async (chats) => void (await Promise.all([user.does.importChats(chats), user.does.importChats(chats)])));
    expect(await user.does.listImports({})).toMatchObject([{ chats: 229, turns: 458, unchanged: 0 }]);
    expect(await chatsOf(user)).toHaveLength(229);
  };
  await fc.assert(fc.asyncProperty(fc.nat(2), fc.boolean(), killedAt), { seed: 1, numRuns: 4 });
}, 60_000);

test('an export goes to an account on its own site, whichever was used last, unless another is chosen', async () => {
  const user = await createUser();
  await greet(user);
  user.wait(1);
  await greet(user, { site: 'gemini', account: 'me' });
  await importRecords(user, claudeChat('a', ['my city is Graz']), chatgptChat('b', [chatgptMessage('user', 'Hello')]));
  await user.does.changeSettings({ owner: 'gemini:me' });
  await importRecords(user, claudeChat('c', ['Hello']));
  expect((await chatsOf(user)).map(({ key, owner }) => `${key} ${owner}`)).toEqual([
    'chatgpt:b gemini:me',
    'claude:a claude:org',
    'claude:c gemini:me',
  ]);
  expect(await user.rows()).toMatchObject([{ owner: 'claude:org' }]);
});

test('all lines of one list stay active, however similar they are', async () => {
  const user = await createUser();
  await importRecords(user, { account_uuid: 'me', conversations_memory: 'my city is Graz\nmy city is Porto' });
  expect(await user.memories()).toEqual(['active: my city is Graz', 'active: my city is Porto']);
});

test('a line passes its context, mention flag and unknown date to its claim', async () => {
  const user = await createUser();
  const line = { site: 'claude', origin: 'memory', project: 'none', title: '', text: 'Lives in Perth' };
  const statements = [
    { ...line, about: 'Maeve', isMention: true },
    { ...line, at: FEBRUARY },
  ];
  await user.does.startImport({ signature: 's', choices: { leftOut: [] }, sites: [], sizes: {}, statements });
  await user.engine.catchUp();
  const claims = (await user.engine.context.state()).graph.claimIndex.all().map(({ claim }) => claim);
  expect(claims.toSorted((a, b) => b.at - a.at)).toMatchObject([
    { text: 'Lives in Perth', context: { about: 'Maeve' }, confidence: 0.6, undated: true },
    { text: 'Lives in Perth', context: undefined, confidence: 0.9, undated: undefined },
  ]);
});
