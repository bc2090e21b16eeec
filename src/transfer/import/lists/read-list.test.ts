import { expect, test } from 'vitest';
import { dayOf } from '../../../text/dates';
import { readList, readSiteMemory } from './read-list';

const shown = ({ text, about, at, isMention }) =>
  [at && dayOf(at), about && `[${about}]`, text, isMention && '(mention)'].filter(Boolean).join(' ');
const read = async (text, name?) => (await readList(text, name)).items.map(shown);

test('reads the code block of an answer, without its headings or the remarks around it', async () => {
  const answer =
    'Sure, here it is.\r\n```text\r\n## Instructions\r\n[2025-03-14] - Keep it short.\r\n\r\nIdentity\r\n[unknown] - I live in Leeds.\r\nProjects:\r\n(none)\r\n```\r\nThat is everything.';
  const { items, leftOut } = await readList(answer);
  expect(items.map(({ isInstruction }) => Boolean(isInstruction))).toEqual([true, false]);
  expect([items.map(shown), leftOut]).toEqual([['2025-03-14 Keep it short.', 'I live in Leeds.'], { talk: 2 }]);
});

test.for([
  ['- I like figs', 'I like figs'],
  ['-I like figs', 'I like figs'],
  ['12) **Diet:** vegan', 'Diet: vegan'],
  ['1. [March 4, 2025] – I moved', '2025-03-04 I moved'],
  ['1. [2025-03-04]. I moved', '2025-03-04 I moved'],
  ['* [2025-03] I moved', '2025-03-01 I moved'],
  ['2025/3/4: I moved', '2025-03-04 I moved'],
  ['[25/03/2025] I moved', '2025-03-25 I moved'],
  ['[03/04/2025] I moved', '2025-01-01 I moved'],
  ['1、【2025年3月4日】我搬到了苏州', '2025-03-04 我搬到了苏州'],
  ['• [未知] - 我不吃香菜', '我不吃香菜'],
  ['- **饮食：**素食', '饮食：素食'],
  ['- **用 `pnpm`（必须）**安装', '用 `pnpm`（必须）安装'],
  ['[unknown]: vegan', 'vegan'],
  ['- [inferred] Works with [[Maeve]]', 'Works with Maeve (mention)'],
  ['- **Never push to main**', 'Never push to main'],
  ['**Never push to main.**', 'Never push to main.'],
  ['## Always answer in British English', 'Always answer in British English'],
  ['- I live in ~~Graz~~ Porto', 'I live in Porto'],
  [
    '- Read [the guide](https://example.org/a) and [notes](notes.md)',
    'Read the guide (https://example.org/a) and notes',
  ],
  ['```\nAn answer that was cut off', 'An answer that was cut off'],
])('reads %j', async ([line, item]) => expect(await read(line)).toEqual([item]));

test.for([
  '[Rust] is my main language',
  '3.5 years in Leeds',
  '(until March 2025) I work nights',
  '[2099-01-01] I retire',
  'Keep __init__.py empty, and 2*3*4 as it is',
  'Lint src/**/*.ts and test/**/*.ts',
  'Write `**bold**` for headings',
  'Prefer `List<T>` to List<Object>',
  'Let me know when I am wrong',
])('keeps %j as it is', async (line) => expect(await read(line)).toEqual([line]));

test.for([
  ['## Never\n- Use emojis\n## Always\n- Use emojis', ['[Never] Use emojis', '[Always] Use emojis']],
  ['# Style\n## Never\nUse emojis\n\n# Food\n- Vegan', ['[Style › Never] Use emojis', '[Food] Vegan']],
  [
    'Has two kids:\n- Tom (8)\n- Ann (5)\n\nLives in Graz',
    ['[Has two kids] Tom (8)', '[Has two kids] Ann (5)', 'Lives in Graz'],
  ],
  ['- Has two kids:\n  - Tom (8)\n- Lives in Graz', ['[Has two kids] Tom (8)', 'Lives in Graz']],
  [
    '1. Has a dog called Rex\n\t- Afraid of thunder',
    ['Has a dog called Rex', '[Has a dog called Rex] Afraid of thunder'],
  ],
  ['- I am a vet\nNever:\n- Use emojis', ['I am a vet', '[Never] Use emojis']],
  ['- I am a vet\n**Never**\n- Use emojis\n\nI keep bees', ['I am a vet', '[Never] Use emojis', 'I keep bees']],
  ['NEVER\n• use emojis', ['[NEVER] use emojis']],
  ['Never:\nuse emojis\nswear', ['[Never] use emojis', '[Never] swear']],
  ['- Never:\n- Use emojis', ['[Never] Use emojis']],
  ['Never:\n    - Use emojis\n    - Swear', ['[Never] Use emojis', '[Never] Swear']],
  ['Avoid the following.\n\n- Emojis', ['[Avoid the following.] Emojis']],
  ['Here is what you must never do:\n- Use emojis', ['[Here is what you must never do] Use emojis']],
  ['I am allergic to\n- nuts', ['[I am allergic to] nuts']],
  ['I am vegan\n- I keep bees', ['I am vegan', 'I keep bees']],
  ['<do_not>\n- Use emojis\n</do_not>\n- I am a vet', ['[do not] Use emojis', 'I am a vet']],
  ['不要：\n1、用表情符号', ['[不要] 用表情符号']],
  ['【不要】\n用表情符号\n说脏话\n【饮食】\n我不吃香菜', ['[不要] 用表情符号', '[不要] 说脏话', '[饮食] 我不吃香菜']],
  ['[Never]\nUse emojis\n\nSwear', ['[Never] Use emojis', '[Never] Swear']],
  ['##Never\nUse emojis', ['[Never] Use emojis']],
  ['DO NOT\nUse emojis\nSwear\n\nI am a vet', ['[DO NOT] Use emojis', '[DO NOT] Swear', 'I am a vet']],
  ['<details><summary>Never</summary>\n\n- Use emojis\n</details>\n\nI am a vet', ['[Never] Use emojis', 'I am a vet']],
  ['Never:\n- Use emojis\n\n```\n:-)\n```\n\n- Swear', ['[Never] Use emojis', '[Never] Swear']],
  ['## 2025-03-14\n- I moved', ['2025-03-14 I moved']],
])('a heading or parent becomes the context of its item: %j', async ([text, items]) =>
  expect(await read(text)).toEqual(items),
);

test.for([
  ['- When you write SQL, do not\n  use SELECT *', ['When you write SQL, do not use SELECT *']],
  ['- When you write SQL, do not\nuse SELECT *', ['When you write SQL, do not use SELECT *']],
  ['- 写 SQL 的时候不要\n  使用星号', ['写 SQL 的时候不要使用星号']],
  [
    'When a change touches the billing tables, you must ask before you\nRun any migration.',
    ['When a change touches the billing tables, you must ask before you Run any migration.'],
  ],
  ['Never use emojis.\nUnless I do.', ['Never use emojis. Unless I do.']],
  ['Never:\r- Swear\r\rI am a vet\r\r\n- I keep bees', ['[Never] Swear', 'I am a vet', 'I keep bees']],
  [
    '### Decisions\n- We use Rails (2025-03-01)\n### Never\n- Push to main',
    ['We use Rails (2025-03-01)', '[Never] Push to main'],
  ],
  ['@~/.claude/style.md\n@AGENTS.md\n\nAsk @bo first', ['Ask @bo first']],
  ['> [!WARNING]\n> Never push to main.\n\n[guide]: https://example.org', ['Never push to main.']],
  ['- I keep bees\n\nLet me know when I am wrong.', ['I keep bees', 'Let me know when I am wrong.']],
  ['- I keep bees\n\nLet me know if you would like changes.', ['I keep bees']],
  ['Age:\n- 34', ['[Age] 34']],
  ['Tests need Docker. Run them so:\n```sh\na\nb\nc\nd\n```', ['Tests need Docker.']],
  ['i live in graz\ni have a dog', ['i live in graz', 'i have a dog']],
  ['I live in Graz\n---\nI have a dog', ['I live in Graz', 'I have a dog']],
  ['[25/03/2025] I moved\n[03/04/2025] I got a dog', ['2025-03-25 I moved', '2025-04-03 I got a dog']],
  ['- I am a vet\n```\nnpm test\n```\n- I keep bees', ['I am a vet', 'I keep bees']],
  ['We use pnpm.\n\n```\npnpm install --frozen-lockfile\n```', ['We use pnpm.']],
  ['Run the tests with:\n```sh\nnpm test\n```', ['Run the tests with: `npm test`']],
  ['---\ntags:\n- food\n- me\n---\n- Likes figs', ['Likes figs']],
  ['---\nname: Maeve\ndescription: my sister: the older\n---\n- Lives in Perth', ['[Maeve] Lives in Perth']],
  ['<!-- a\n- note -->\n- Likes figs', ['Likes figs']],
  ['| Do | Don’t |\n|--|--|\n| Be brief | Use emojis |', ['Do: Be brief; Don’t: Use emojis']],
  ['| Key | Value |\n|--|--|\n| City | Graz |', ['City: Graz']],
  ['| Date | Memory |\n|--|--|\n| 2025-03-14 | I moved |', ['2025-03-14 I moved']],
  ['I am a vet\nAlways let me know if you are unsure', ['I am a vet', 'Always let me know if you are unsure']],
])('interprets the structure of %j', async ([text, items]) => expect(await read(text)).toEqual(items));

test.for([
  'id,memory,created_at\n1,"I live in Graz, Austria",2025-03-14T12:00:00Z\n2,我不吃香菜,',
  'My memories\nexported today\n\nMemory;Date\nI live in Graz, Austria;14.03.2025\n;\n我不吃香菜;',
  'date\tcontent\n45730\tI live in Graz, Austria\n\t我不吃香菜',
  'date,text\n3/14/25,I live in Graz, Austria\n,我不吃香菜',
  '[{"text":"I live in Graz, Austria","timestamp":1741953600},{"content":"我不吃香菜"}]',
  '{"results":[{"memory":"I live in Graz, Austria","metadata":{"date":"2025-03-14"},"tags":["home"]},{"memory":"我不吃香菜"},{"memory":"I smoke","state":"deleted"}]}',
  '{"memory":"I live in Graz, Austria","updatedAt":1741953600000}\n{"memory":"我不吃香菜"}',
  'Here you are:\n```json\n["[2025-03-14] I live in Graz, Austria", "我不吃香菜"]\n```',
])('reads records by their text field: %j', async (text) =>
  expect(await read(text)).toEqual(['2025-03-14 I live in Graz, Austria', '我不吃香菜']),
);

test('a record keeps its subject, and a chat or a configuration file is not a list', async () => {
  expect(await read('{"type":"entity","name":"Maeve","observations":["Lives in Perth"]}')).toEqual([
    '[Maeve] Lives in Perth',
  ]);
  const file = { path: '/people/maeve.md', content: '---\naliases:\n- Mae\n---\n- [inferred] Lives in Perth' };
  expect(await read(JSON.stringify([file]))).toEqual(['[maeve] Lives in Perth (mention)']);
  expect(await read(JSON.stringify([{ ...file, content: '- Lives in Perth' }]))).toEqual(['[maeve] Lives in Perth']);
  expect(await read('name,text\nMaeve,Lives in Perth')).toEqual(['[Maeve] Lives in Perth']);
  expect(
    await read('[{"type":"user_input","content":"hi"},{"type":"assistant_response","content":"You live in Graz"}]'),
  ).toEqual([]);
  expect(await read('{"name":"shop","keywords":["web shop"],"scripts":{"test":"vitest run"}}')).toEqual([]);
});

test('a table without a header is read if that is safe, and otherwise refused with the cause', async () => {
  expect(await read('I live in Graz, Austria\n"I keep bees"', 'a.csv')).toEqual([
    'I live in Graz, Austria',
    'I keep bees',
  ]);
  expect(await read('2025-03-14,I moved\n2025-03-15,I rested', 'a.csv')).toEqual([
    '2025-03-14 I moved',
    '2025-03-15 I rested',
  ]);
  await expect(read('who,city\nMaeve,Perth', 'a.csv')).rejects.toMatchObject({ code: 'no-text-column' });
  await expect(read('text,date\n"I moved,2025\nI rested,2025', 'a.csv')).rejects.toMatchObject({ code: 'open-quote' });
  await expect(read('[{"text":"I moved"} // new\n]')).rejects.toMatchObject({ code: 'bad-json' });
});

test('a table of names and values gives each value with its name', async () => {
  const rows = 'city,Graz\nspouse,Ann\nbirthday,"13 October, 1969"';
  for (const table of [rows, `Key,Value\n${rows}`])
    expect(await read(table, 'a.csv')).toEqual(['city: Graz', 'spouse: Ann', 'birthday: 13 October, 1969']);
});

test('a table that was typed with Chinese commas is read', async () => {
  expect(await read('我的记忆\n内容，日期\n我不吃香菜，也不吃葱，2025-03-14', 'a.csv')).toEqual([
    '2025-03-14 我不吃香菜，也不吃葱',
  ]);
});

test('a sentence of a long paragraph keeps the last label before it', async () => {
  const likes = `Likes: figs, ${'very '.repeat(60)}much.`;
  expect(await read(`${likes} Plums too. Dislikes: olives. Anchovies too.`)).toEqual([
    likes,
    '[Likes] Plums too.',
    '[Likes] Dislikes: olives.',
    '[Likes › Dislikes] Anchovies too.',
  ]);
});

test('a paragraph is not split inside a quotation', async () => {
  const long = `I ${'really '.repeat(45)}like figs.`;
  const motto = 'My motto is "Eat well. Sleep well. Walk far" on most days.';
  expect(await read(`${long} ${motto} I keep bees.`)).toEqual([long, motto, 'I keep bees.']);
});

test('no line of a private key is imported', async () => {
  const key = '-----BEGIN PRIVATE KEY-----\nplain words\nmore words\n-----END PRIVATE KEY-----';
  expect(await read(`I am a vet\n\n${key}\n\nI keep bees`)).toEqual(['I am a vet', 'I keep bees']);
});

test.for([
  ['typed on', '- I live in Graz (2026-02-01, Never send) for now', 'I live in Graz for now'],
  ['wrapped', '- I live in\n  Graz (2026-02-01, Never\n  send)', 'I live in Graz'],
  ['copied from a page', '- I live in Graz (2026-02-01, Never send)'.replaceAll(' ', '\u00a0'), 'I live in Graz'],
])('a Keepsake Markdown export keeps a restriction when it is %s', async ([, line, text]) => {
  const { items } = await readList(`## Me · Personal\n\n### Facts\n\n${line}\n`);
  expect(items).toMatchObject([{ text, kind: 'fact', exported: { sending: 'never' } }]);
});

test('skips duplicates, secrets and our own block, and splits a paragraph where a sentence stands alone', async () => {
  const long = `I ${'really '.repeat(45)}like figs. But not dried ones.`;
  const block = '<memory>\nNotes from my earlier chats.\n[fact] I live in Graz\n</memory>';
  const text = `I am a vet\ni am a vet.\nI use C\nI use C++\nMy password is hunter2!x\n\n${long} I have a dog.\n\nWifi password:\n- tulip-77x\n${block}`;
  const { items, leftOut } = await readList(text);
  expect([items.map(shown), leftOut]).toEqual([
    ['I am a vet', 'I use C', 'I use C++', long, 'I have a dog.'],
    { secret: 2 },
  ]);
});

test.for([
  "Sure! Here is what I know about you.\n\n- I am a vet\n- Let me know when I am wrong\n\nLet me know if you'd like me to update anything!",
  'Here’s what I remember about you:\n- I am a vet\n- Let me know when I am wrong\nWould you like more?',
  '好的，以下是我记得的内容。\nI am a vet\nLet me know when I am wrong\n如有遗漏，请随时告诉我。',
])('skips the remarks around a list that has no code block: %j', async (answer) => {
  expect(await read(answer)).toEqual(['I am a vet', 'Let me know when I am wrong']);
});

test('a site’s memory file keeps the subject that the site gives it', () => {
  const file = '---\nname: maeve\ndescription: Sister\naliases:\n- Mae\n---\n- [stated] Lives in Perth';
  expect(readSiteMemory(file, 'Maeve').items.map(shown)).toEqual(['[Maeve: Sister] Lives in Perth']);
  expect(readSiteMemory(file).items.map(shown)).toEqual(['Lives in Perth']);
});
