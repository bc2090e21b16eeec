import { expect, test } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { claudeChat, claudeProject, fileOf } from '../../../test/support/exports';
import { createUser, placeOf } from '../../../test/support/user';
import { checkImportRequest, defaultChoices, startImportRequest } from '../../transfer/import/choices';
import { sendChats } from '../../transfer/import/send-chats';
import { surveyExport } from '../../transfer/import/survey';

const [HOME, WORK] = ['claude:home', 'claude:work'];
const LIST = fileOf('- I keep bees\n## Never\n- Use emojis', 'notes.md');
const EXPORT = fileOf([
  claudeChat('a', ['my city is Graz', 'my pet is Rex', 'Off the record: my boss is Vile']),
  { account_uuid: 'me', conversations_memory: 'Plays the oboe' },
]);

async function withTwoAccounts() {
  const user = await createUser();
  for (const account of ['home', 'work'])
    await user.does.greet({ place: placeOf(undefined, { site: 'claude', account }), health: 'ok' });
  return user;
}

/** Imports as the import page does. With `selectsAll`, the user selects everything that was forgotten or erased. */
async function importFile(user, file, owner, selectsAll = false) {
  user.now += 1000;
  const survey = await surveyExport([file], () => {});
  const check = await user.does.checkImport(checkImportRequest(survey));
  const choices = {
    ...defaultChoices(survey),
    owner,
    restored: selectsAll ? check.erasedChats.map(({ key }) => key) : [],
  };
  const lines = survey.statements.map((one, i) => ({
    ...one,
    title: '',
    isRestored: selectsAll && check.forgottenLines.includes(i),
  }));
  const record = await user.does.startImport(startImportRequest(survey, choices, lines));
  await sendChats({ files: [file], record, sitesWithProjects: [] }, user.does.importChats, () => {});
  await user.does.finishImport(record);
  await user.engine.catchUp();
  user.now += 1000;
  return { ...(await user.does.listImports({}))[0], check };
}
const textsIn = async (user, owner) => (await user.rows({ owner })).map(({ text }) => text.toLowerCase()).toSorted();

test('a list can be imported into a second account, but only once into the same one', async () => {
  const user = await withTwoAccounts();
  expect(await importFile(user, LIST, HOME)).toMatchObject({ memories: 2 });
  expect(await importFile(user, LIST, WORK)).toMatchObject({ memories: 2 });
  expect(await importFile(user, LIST, WORK)).toMatchObject({ memories: 0, skippedLines: { known: 2 } });
  expect([await textsIn(user, HOME), (await user.does.overview({})).settings.owner]).toEqual([
    await textsIn(user, WORK),
    '',
  ]);
});

test('an export moves, with its memories and projects, when it is imported into another account', async () => {
  const user = await withTwoAccounts();
  const file = fileOf([claudeChat('a', ['my city is Graz']), claudeProject('shop', 'my stack is Rails')]);
  await importFile(user, file, WORK);
  expect(await importFile(user, file, HOME)).toMatchObject({
    moved: 1,
    memories: 0,
    check: { importedInto: { 'claude:a': WORK } },
  });
  expect([await textsIn(user, HOME), await textsIn(user, WORK)]).toEqual([
    ['my city is graz', 'my stack is rails'],
    [],
  ]);
  expect((await user.does.overview({})).spaces).toMatchObject([{ owner: HOME }]);
});

test('projects imported without chats move too, except one that was seen on the site', async () => {
  const user = await withTwoAccounts();
  const place = placeOf(undefined, { site: 'claude', account: 'work', project: { id: 'seen', name: 'Seen' } });
  await user.does.greet({ place, health: 'ok' });
  const file = fileOf([claudeProject('shop', 'my stack is Rails'), claudeProject('seen', 'my job is Vet')]);
  await importFile(user, file, WORK);
  expect(await importFile(user, file, HOME)).toMatchObject({ movedLines: 1, memories: 0 });
  expect([await textsIn(user, HOME), await textsIn(user, WORK)]).toEqual([['my stack is rails'], ['my job is vet']]);
});

test('a line that moves before it has been read is not stored twice', async () => {
  const user = await withTwoAccounts();
  await importFile({ ...user, engine: { catchUp() {} } }, EXPORT, WORK);
  expect(await importFile(user, EXPORT, HOME)).toMatchObject({ moved: 1, movedLines: 1, statements: 0 });
  expect(await textsIn(user, HOME)).toEqual(['my city is graz', 'my pet is rex', 'plays the oboe']);
});

test('a line imported before any account was known is not stored again', async () => {
  const user = await createUser();
  await importFile({ ...user, engine: { catchUp() {} } }, LIST);
  await user.does.greet({ place: placeOf(), health: 'ok' });
  expect(await importFile(user, LIST)).toMatchObject({ statements: 0, skippedLines: { known: 2 } });
});

test('what was erased with a space comes back only if selected, and without what was forgotten individually', async () => {
  const user = await withTwoAccounts();
  await importFile(user, EXPORT, WORK);
  await user.does.forgetMemories({ ids: [await user.idOf('Rex')] });
  await user.does.eraseScope({ owner: WORK, space: '' });
  expect(await importFile(user, EXPORT, HOME)).toMatchObject({
    chats: 0,
    memories: 0,
    check: { forgottenLines: [0], erasedChats: [{ key: 'claude:a', isWhole: true }] },
  });
  expect(await user.dump()).not.toMatch(/Graz|oboe/);

  expect(await importFile(user, EXPORT, HOME, true)).toMatchObject({ chats: 1, turns: 4, memories: 1 });
  expect(await textsIn(user, HOME)).toEqual(['my city is graz', 'plays the oboe']);
  expect(await user.dump()).not.toMatch(/Rex|Vile/);
  expect((await importFile(user, EXPORT, HOME)).check).toMatchObject({ forgottenLines: [], erasedChats: [] });

  await user.does.eraseScope({ owner: HOME, space: '' });
  await importFile(user, EXPORT, HOME);
  expect(await user.dump()).not.toMatch(/Graz|oboe/);
});

test('restored lines and chats survive a later sweep, with their headings', async () => {
  const user = await withTwoAccounts();
  const chat = fileOf([claudeChat('a', ['my city is Graz'], { at: new Date(user.now - 60_000).toISOString() })]);
  for (const file of [LIST, chat]) await importFile(user, file, HOME);
  await user.does.forgetLastHour({});
  expect(await importFile(user, LIST, HOME)).toMatchObject({ memories: 0, skippedLines: { forgotten: 2 } });
  expect(await importFile(user, LIST, HOME, true)).toMatchObject({ memories: 2 });
  expect(await importFile(user, chat, HOME, true)).toMatchObject({ chats: 1, turns: 2 });

  await restore(user, await backUp(user));
  expect(await textsIn(user, HOME)).toEqual(['i keep bees', 'my city is graz', 'use emojis']);
  const { graph } = await user.engine.context.state();
  expect(graph.claimIndex.all().map(({ claim }) => claim.context?.about)).toContain('Never');
});

test('a forgotten memory is not imported from a list that contains its text', async () => {
  const user = await withTwoAccounts();
  await user.add('I keep bees', { owner: HOME });
  await user.does.forgetMemories({ ids: [await user.idOf('bees')] });
  expect(await importFile(user, LIST, HOME)).toMatchObject({ memories: 1, skippedLines: { forgotten: 1 } });
});

test('lines on the never-list are not counted as memories, and are imported once the list allows them', async () => {
  const user = await withTwoAccounts();
  await user.does.changeSettings({ neverWords: ['bees'], neverTopics: ['code-backend'] });
  const file = fileOf('I keep bees\nmy stack is Rex\nmy city is Graz', 'notes.txt');
  const { memories, refused, skippedLines } = await importFile(user, file, HOME);
  expect([memories, refused + skippedLines.forbidden]).toEqual([1, 2]);
  await user.does.changeSettings({ neverWords: [], neverTopics: [] });
  expect(await importFile(user, file, HOME)).toMatchObject({ memories: 2, skippedLines: { known: 1 } });
});
