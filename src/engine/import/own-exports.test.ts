import fc from 'fast-check';
import { pick } from 'es-toolkit';
import { expect, test } from 'vitest';
import { askOf } from '../../../test/support/backups';
import { fileOf } from '../../../test/support/exports';
import { createUser, placeOf } from '../../../test/support/user';
import { importFiles } from '../../../tools/replay/import-files';
import { dayOf } from '../../text/dates';
import { EXPORT_FORMATS, exportMemories } from '../../transfer/export/memories';
import { readList } from '../../transfer/import/lists/read-list';

const namesIn = (language) => ({
  language,
  account: () => 'Test account …t:me',
  space: (id) => (id ? 'Shop' : { en: 'Personal', zh: '个人' }[language]),
});
const KEPT = [
  'text',
  'kind',
  'status',
  'pinned',
  'sending',
  'barredFrom',
  'mention',
  'everyChat',
  'undated',
  'validUntil',
  'owner',
  'space',
];

async function memoriesOf(user) {
  const rows = [...(await user.rows()), ...(await user.rows({ status: 'mention' }))];
  return rows
    .map((row) => ({ ...pick(row, KEPT), ...row.context, day: !row.undated && dayOf(row.confirmedAt) }))
    .toSorted((a, b) => a.text.localeCompare(b.text));
}

async function importFile(user, content, name) {
  await importFiles(user.engine, [fileOf(content, name)]);
  await user.engine.catchUp();
}

async function userWithAccount() {
  const user = await createUser();
  await user.does.greet({ place: placeOf(), health: 'ok' });
  return user;
}

async function userWithAllKinds() {
  const user = await userWithAccount();
  await user.chat('a', ['my city is Graz', 'maybe my car is Fiat']);
  await user.chat('e', ['my trip is Oslo on 10 June 2026', 'my exam is Maths on 3 March 2026']);
  user.wait(9);
  await user.chat('b', ['my city is Porto', 'my job is Vet']);
  await user.chat('c', ['my stack is Rails'], { project: { id: 'shop', name: 'Shop' } });
  await user.add('=1+1 is (2025-01-01) *my* joke', { kind: 'decision' });
  await user.add('我不吃香菜', { kind: 'preference' });
  await importFile(user, '## Never\n- my style is Emojis', 'CLAUDE.md');
  await user.does.markMemories({ ids: [await user.idOf('香菜')], mark: 'pin' });
  await user.does.markMemories({ ids: [await user.idOf('joke')], mark: 'archive' });
  await user.does.setSending({ id: await user.idOf('Porto'), rule: 'never' });
  await user.does.setSending({ id: await user.idOf('Rails'), rule: 'ask' });
  await user.does.feedback({ place: placeOf('d'), id: await user.idOf('Vet'), verdict: 'never-here' });
  return user;
}

test.for(
  EXPORT_FORMATS.flatMap((format) => [
    [format, 'en'],
    [format, 'zh'],
  ]),
)(
  'an export as %s in %s imports unchanged, adds nothing to its own store, and can be undone',
  async ([format, language]) => {
    const [user, other] = [await userWithAllKinds(), await userWithAccount()];
    const before = await memoriesOf(user);
    expect(new Set(before.map(({ status }) => status))).toEqual(
      new Set(['active', 'superseded', 'archived', 'mention', 'expired']),
    );
    const file = await exportMemories(askOf(user), format, namesIn(language));
    for (const one of [user, other]) one.wait(20);
    for (const one of [user, other]) await importFile(one, file, `keepsake-memories.${format}`);
    expect([await memoriesOf(user), await memoriesOf(other)]).toEqual([before, before]);
    expect((await user.does.listImports({}))[0].statements).toBe(0);
    await other.does.undoImport((await other.does.listImports({}))[0]);
    expect(await memoriesOf(other)).toEqual([]);
  },
);

test.for([
  [
    'md',
    '# My memories\n\n## Me · Personal\n\n### Facts\n\n- I live in Graz (2026-02-01, Outdated)\n\n## Me · Shop\n\n### Decisions\n\n- We use \\*Rails\\* (2026-02-02)\n',
  ],
  [
    'csv',
    '\ufefftext,kind,status,topic,account,space,pinned,confidence,created,confirmed,replaces\r\nI live in Graz,fact,superseded,location,Me,Personal,false,0.9,2026-02-01T12:00:00.000Z,2026-02-01T12:00:00.000Z,\r\nWe use *Rails*,decision,active,,Me,Shop,false,1,2026-02-02T12:00:00.000Z,2026-02-02T12:00:00.000Z,',
  ],
  [
    'json',
    JSON.stringify([
      {
        text: 'I live in Graz',
        kind: 'fact',
        status: 'superseded',
        account: 'Me',
        space: 'Personal',
        pinned: false,
        created: '2026-02-01T12:00:00.000Z',
      },
      {
        text: 'We use *Rails*',
        kind: 'decision',
        status: 'active',
        account: 'Me',
        space: 'Shop',
        pinned: false,
        created: '2026-02-02T12:00:00.000Z',
      },
    ]),
  ],
])('an export of version 0.1.0 as %s is read, and its unknown project goes to Unsorted', async ([format, file]) => {
  const user = await userWithAccount();
  await importFile(user, file, `keepsake-memories.${format}`);
  expect(await memoriesOf(user)).toMatchObject([
    { text: 'I live in Graz', kind: 'fact', status: 'superseded', space: '', day: '2026-02-01' },
    { text: 'We use *Rails*', kind: 'decision', status: 'active', space: 'unsorted', day: '2026-02-02' },
  ]);
});

test('any text survives an export and import in any format', () => {
  const piece = fc.constantFrom(
    ...'*_`~[]()<>#|\\&;:=+-\'",!.'.split(''),
    ' a ',
    'b',
    '我',
    '1',
    '~~',
    '&amp;',
    '<!-- x -->',
    '(2025-01-01)',
  );
  const words = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join('').replaceAll(/ +/g, ' ').trim());
  return fc.assert(
    fc.asyncProperty(words, words, fc.constantFrom(...EXPORT_FORMATS), async (text, about, format) => {
      const row = {
        text,
        context: { about },
        kind: 'fact',
        status: 'active',
        sending: 'automatic',
        pinned: false,
        barredFrom: [],
      };
      const rows = [{ ...row, space: '', confidence: 1, createdAt: 1e12, confirmedAt: 1e12 }];
      const ask = async (_, { status }) => (status ? { total: 0, rows: [] } : { total: 1, rows });
      expect((await readList(await exportMemories(ask, format, namesIn('en')))).items).toMatchObject([{ text, about }]);
    }),
    { seed: 1, numRuns: 600 },
  );
});
