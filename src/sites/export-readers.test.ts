import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import {
  chatgptChat,
  chatgptMessage,
  claudeChat,
  claudeProject,
  fileOf,
  geminiActivity,
  geminiPage,
  zipOf,
} from '../../test/support/exports';
import { countLeftOut, defaultChoices } from '../transfer/import/choices';
import { readExport } from '../transfer/import/read-export';
import { surveyExport } from '../transfer/import/survey';
import { timeOnLine } from './gemini/takeout-date';

async function read(content) {
  const found = [];
  for await (const one of readExport([fileOf(content)], () => {})) found.push(one);
  return found;
}
const chatsIn = async (content) => (await read(content)).filter(({ type }) => type === 'chat');
const textsIn = async (content) => (await chatsIn(content)).map(({ turns }) => turns.map(({ text }) => text));
const surveyOf = (...contents) =>
  surveyExport(
    contents.map((content, i) => fileOf(content, `${i}.json`)),
    () => {},
  );
const leftOutOf = (survey) =>
  Object.fromEntries(countLeftOut(survey, defaultChoices(survey)).map(({ what, count }) => [what, count]));

describe('claude.ai', () => {
  const message = (uuid, sender, more) => ({ uuid, sender, created_at: '2026-02-01T10:00:00Z', ...more });
  const chat = (...chat_messages) => [{ uuid: 'c', account: { uuid: 'me' }, chat_messages }];

  test('an old chat is read from `text`, in list order', async () => {
    const reply = 'One\n```\nThis block is not supported on your current device yet.\n```<antThinking>Hm</antThinking>';
    expect(
      await textsIn(chat(message('1', 'human', { text: 'Hi' }), message('2', 'assistant', { text: reply }))),
    ).toEqual([['Hi', 'One']]);
  });

  test('a new chat follows its newest leaf, and keeps only its text blocks', async () => {
    const content = [
      { type: 'injected_prompt_block', prompt: 'Likes cats' },
      { type: 'text', text: 'I have a dog' },
    ];
    const messages = [
      message('dog', 'human', { text: 'Likes cats', content, created_at: '2026-02-01T11:00:00Z' }),
      message('cat', 'human', { text: 'I have a cat' }),
      message('nice', 'assistant', { text: 'Nice', parent_message_uuid: 'cat' }),
    ];
    expect(await textsIn(chat(...messages))).toEqual([['I have a dog']]);
  });

  test('imports voice notes and documents, and counts what it leaves out', async () => {
    const artifact = (type, content) => ({ type: 'tool_use', name: 'artifacts', input: { type, content } });
    const messages = [
      message('typo', 'human', { text: 'I keep bers' }),
      message('bees', 'human', { content: [{ type: 'voice_note', text: 'I keep bees' }], files: [{}, {}] }),
      message('report', 'assistant', {
        parent_message_uuid: 'bees',
        content: [{ type: 'thinking' }, artifact('text/markdown', '# Hives'), artifact('text/html', '<p>Game')],
      }),
    ];
    expect(await textsIn(chat(...messages))).toEqual([['I keep bees', '# Hives']]);
    const design = { uuid: 'd', title: 'Logo', messages: [{ role: 'user', content: { content: 'Rounder' } }] };
    expect(leftOutOf(await surveyOf(chat(...messages), design, claudeProject('p', '')))).toEqual({
      attachments: 2,
      'project-documents': 1,
      'other-versions': 1,
      'tool-steps': 2,
      'design-chats': 1,
    });
    expect(leftOutOf(await surveyOf(design))).toEqual({ 'design-chats': 1 });
  });

  test('a memory file’s path is the subject of its lines, and files replace the summary of their account or project', async () => {
    const file = (path, content) => ({ path, content: `---\nsources: [chat]\n---\n${content}` });
    const survey = await surveyOf({
      conversations_memory: 'Works at Hooli.',
      project_memories: { shop: 'Runs on PHP.', blog: 'Written in Hugo.' },
      memory_files: [
        file('/profile.md', '- [stated] Works at Initrode'),
        file('/people/anna-lena.md', '- [stated] Lives in Perth\n- [inferred] Knows [[Tom]]'),
        file('/areas/loft-conversion.md', '- Starts in May'),
        file('/projects/shop/overview.md', '- Runs on Rails'),
        file('/projects/blog/index.md', ''),
      ],
    });
    const lines = survey.statements.map(({ text, about, project, isMention }) =>
      [project?.id, about, text, isMention && '(mention)'].filter(Boolean).join(' | '),
    );
    expect(lines).toEqual([
      'blog | Written in Hugo.',
      'Works at Initrode',
      'Anna Lena | Lives in Perth',
      'Anna Lena | Knows Tom | (mention)',
      'loft conversion | Starts in May',
      'shop | Runs on Rails',
    ]);
    expect(leftOutOf(survey)).toEqual({ 'older-summaries': 2 });
  });

  test('a cycle or a malformed record loses only that chat', async () => {
    const cycle = chat(
      message('a', 'human', { text: 'x', parent_message_uuid: 'b' }),
      message('b', 'assistant', { parent_message_uuid: 'a' }),
    );
    const found = await read([...cycle, null, claudeChat('good', ['Hi'])]);
    expect(found.map(({ type }) => type)).toEqual(['unreadable', 'chat', 'unreadable']);
  });
});

describe('ChatGPT', () => {
  const context = {
    content_type: 'user_editable_context',
    user_profile: 'Intro:\n```I am a vet```',
    user_instructions: 'Intro:\n```Be brief```',
  };
  const voice = [{ content_type: 'image_asset_pointer' }, { content_type: 'audio_transcription', text: 'Spoken' }];
  const chat = chatgptChat('c', [
    chatgptMessage('user', '', { content: context }),
    chatgptMessage('user', 'Hidden', { metadata: { is_visually_hidden_from_conversation: true } }),
    chatgptMessage('user', '', { content: { content_type: 'multimodal_text', parts: voice } }),
    chatgptMessage('assistant', 'Has a parrot', { recipient: 'bio' }),
    chatgptMessage('assistant', 'Forget that the user has a cat', { recipient: 'bio' }),
    chatgptMessage('tool', 'Model set context updated.'),
    chatgptMessage('assistant', '', { content: { content_type: 'thoughts', parts: ['Hm'] } }),
    chatgptMessage('assistant', '\uE203Yes.\uE204 \uE200cite\uE202turn0search3\uE201【4†source】'),
  ]);

  test.for([[[chat]], [chat], [{ conversation_id: 'c', conversation: chat }], [{ ...chat, current_node: null }]])(
    'reads the visible messages, however the chat is wrapped',
    async ([content]) => expect(await textsIn(content)).toEqual([['Spoken', 'Yes.']]),
  );

  test.for([1769940000, 1769940000000, '1769940000.0', '2026-02-01T10:00:00Z'])(
    'reads the time %j',
    async (create_time) => {
      const [{ turns }] = await chatsIn({ ...chat, create_time });
      expect(turns[0].at).toBe(Date.parse('2026-02-01T10:00:00Z'));
    },
  );

  test('finds custom instructions and memory writes, but none in a chat not to be remembered', async () => {
    const memories = async (content) =>
      (await read(content)).filter(({ type }) => type === 'memory').map(({ origin, text }) => `${origin}: ${text}`);
    expect(await memories(chat)).toEqual(['memory: I am a vet', 'instructions: Be brief', 'memory: Has a parrot']);
    expect(await memories({ ...chat, is_do_not_remember: true })).toEqual([]);
  });

  test('a split export names its projects in another field, and a GPT is not a project', async () => {
    const chats = ['g-p-6a1', 'g-2DQz'].map((id) => ({ ...chat, conversation_template_id: id }));
    expect((await chatsIn(chats)).map(({ project }) => project)).toEqual([{ id: 'g-p-6a1' }, 'none']);
  });

  test('counts the files of an export that hold no chats', async () => {
    const others = {
      'user.json': { email: 'a@b.test' },
      'chat.html': '<html></html>',
      'a.png': 'PNG',
      '.DS_Store': 'x',
    };
    const survey = await surveyOf(
      await zipOf({ 'conversations.json': [chatgptChat('a', [chatgptMessage('user', 'Hi')])], ...others }),
    );
    expect(leftOutOf(survey)).toEqual({ 'unknown-files': 3 });
  });

  test('imports canvases and research reports, and counts the other tool steps', async () => {
    const call = (recipient, json) =>
      chatgptMessage('assistant', '', { recipient, content: { content_type: 'code', text: JSON.stringify(json) } });
    const report = { report_message: chatgptMessage('assistant', 'Bees dance.\uE200cite\uE202turn0\uE201') };
    const widget = (widget_state) => ({
      metadata: { is_visually_hidden_from_conversation: true, chatgpt_sdk: { widget_state } },
    });
    const worked = chatgptChat('w', [
      chatgptMessage('user', 'Go', { metadata: { attachments: [{}] } }),
      call('canmore.create_textdoc', { name: 'Letter', type: 'document', content: 'Dear Ann' }),
      call('canmore.update_textdoc', { updates: [{ pattern: '.*', replacement: 'Dear Bo' }] }),
      call('python', 'print(1)'),
      chatgptMessage('tool', '{}', widget(JSON.stringify(report))),
      chatgptMessage('tool', '{}', widget('{"status": "in_pro')),
    ]);
    expect(await textsIn(worked)).toEqual([['Go', 'Letter\n\nDear Ann', 'Dear Bo', 'Bees dance.']]);
    expect(leftOutOf(await surveyOf(worked))).toEqual({ attachments: 1, 'tool-steps': 1 });
  });

  const write = (text) => chatgptMessage('assistant', text, { recipient: 'bio' });
  const list = (model_set_context) =>
    chatgptMessage('assistant', '', { content: { content_type: 'model_editable_context', model_set_context } });
  const onDay = (day, ...messages) => [
    chatgptChat(`day-${day}`, [chatgptMessage('user', 'Hi'), ...messages], { create_time: `2026-02-0${day}T10:00Z` }),
  ];
  const saved = async (...files) => (await surveyOf(...files)).statements.map(({ text }) => text).toSorted();

  test.for([
    [['Is vegan.', 'Has a dog.'], 'Forget that the user is vegan.', ['Has a dog.']],
    [['Is vegan. Has a dog.'], 'Forget: is vegan', ['Has a dog.']],
    [['Is vegan.', 'User’s sister is vegan.'], 'Forget that the user is vegan', ['User’s sister is vegan.']],
    [['Is vegan.', 'User’s sister is vegan.'], 'Forget that the user’s sister is vegan', ['Is vegan.']],
    [['Lives in Porto.'], 'Forget that the user lives in Graz', ['Lives in Porto.']],
    [['Is vegan.', 'Has a dog.', 'Likes jazz.'], 'Forget that the user is vegan and has a dog', ['Likes jazz.']],
    [['Rex is a dog.', 'Walks Rex daily.', 'Is vegan.'], 'Forget everything about Rex', ['Is vegan.']],
    [['Has a sister. She is a vet. Is vegan.'], 'Forget that the user is vegan', ['Has a sister. She is a vet.']],
    [['Is vegan.', 'Has a dog.'], 'Forget all memories about the user.', []],
    [['用户是素食者。', '用户养了一只猫。'], '忘记用户是素食者。', ['用户养了一只猫。']],
  ])('given %j, the request "%s" leaves %j, in any file order', async ([writes, request, left]) => {
    expect(await saved(onDay(2, write(request)), onDay(1, ...writes.map(write)))).toEqual(left);
  });

  test('a memory saved again after it was forgotten is kept, even with the same timestamp', async () => {
    expect(await saved(onDay(1, write('Forget that the user is vegan'), write('Is vegan.')))).toEqual(['Is vegan.']);
  });

  test('the latest list of saved memories replaces earlier lists and writes, and keeps its dates', async () => {
    const survey = await surveyOf(
      onDay(1, list('1. [2025-01-05]. Lives in Graz.'), write('Has a cat.'), write('Plays chess.')),
      onDay(2, list('1. [2025-11-20]. Lives in Porto.\n\n2. [2026-02-01]. Plays chess.'), write('Is learning Go.')),
      onDay(3, list('')),
    );
    expect(
      survey.statements.map(({ text, at, chat: key }) => [text, new Date(at).toISOString().slice(0, 10), key]),
    ).toEqual([
      ['Lives in Porto.', '2025-11-20', undefined],
      ['Plays chess.', '2026-02-01', 'chatgpt:day-1'],
      ['Is learning Go.', '2026-02-02', 'chatgpt:day-2'],
    ]);
    expect(leftOutOf(survey)).toEqual({ 'deleted-memories': 1 });
  });

  test('reports a chat without a mapping as unreadable, and ignores DeepSeek’s export', async () => {
    expect(await read([{ id: 'bare', title: 'x' }, chat])).toContainEqual({ type: 'unreadable', site: 'chatgpt' });
    expect(await read([{ id: 'd', inserted_at: '2026-01-01', mapping: { root: { message: null } } }])).toEqual([]);
  });
});

describe('Gemini', () => {
  const activities = (opening) => [
    geminiActivity(`${opening}Later: again`, '2026-01-05T18:00:00.250Z'),
    geminiActivity('Gave feedback', '2026-01-05T14:06:00Z'),
    geminiActivity(`${opening}And\nthen?`, '2026-01-05T14:05:00.900Z', '<ul><li>One</li><li>Two</li></ul>', {
      attachedFiles: ['a.png'],
    }),
    geminiActivity(`${opening}Is 1 < 2?`, '2026-01-05T14:04:05.123Z', '<p>Yes &amp; no</p><p>Sure</p>'),
  ];
  const texts = [['Is 1 < 2?', 'Yes & no\n\nSure', 'And\nthen?', '- One\n- Two'], ['Later: again']];

  test.for(['Prompted ', '送信したメッセージ: ', 'Pokyn ', 'Eingegebener Prompt: '])(
    'groups prompts that start with "%s" into chats by the gaps between them',
    async (opening) => expect(await textsIn(activities(opening))).toEqual(texts),
  );

  const daily = (titles, more) =>
    titles.map((title, day) => geminiActivity(title, `2026-01-1${day}T10:00:00Z`, 'OK', more));
  const promptsIn = async (content) => (await textsIn(content)).map(([prompt]) => prompt);
  const KOREAN = ['저는 부산에 살아요', '저는 간호사예요', '저는 고양이를 키워요', '김치찌개 끓이는 법'];
  const EIGHT = ['un chat', 'un chien', 'la mer', 'a b', 'c d', 'e f', 'g h', 'i j'];

  test.for([
    [KOREAN, KOREAN.map((prompt) => `${prompt} 항목을 검색함`), 'Gemini 앱'],
    [KOREAN, KOREAN, 'Gemini 앱'],
    [KOREAN, KOREAN, 'Gemini Apps'],
    [['a', 'b', 'c', 'd'], ['Prompted a', 'Branched b', 'Answered c', '\n  Prompted\u00a0d '], 'Gemini Apps'],
    [['Is it late', 'Why not'], ['Is it late', 'Why not'], 'Gemini Apps'],
    [['a', 'b', 'c'], ['已提示：a', 'Branched b', '已提示：c'], 'Gemini Apps'],
    [['a', 'b', 'Větev c'], ['Pokyn a', 'Pokyn b', 'Větev c'], 'Aplikace Gemini'],
    [EIGHT, EIGHT.map((prompt) => `Vous avez demandé ${prompt}`), 'Applications Gemini'],
  ])('finds the prompts %j in %j', async ([prompts, titles, header]) => {
    expect(await promptsIn(daily(titles, { header }))).toEqual(prompts);
  });

  test('imports a canvas, keeps two prompts from the same second, and counts other activity', async () => {
    const [time, subtitles] = ['2026-01-05T14:00:00Z', [{ name: 'Dear Ann' }]];
    const records = [
      geminiActivity('Created Gemini Canvas titled Letter', time, undefined, { subtitles }),
      geminiActivity('Prompted One', time),
      geminiActivity('Branched Two', time),
      geminiActivity('Used Gemini Apps', time),
    ];
    expect(await textsIn(records)).toEqual([['One', 'Two', 'Letter\nDear Ann']]);
    expect(leftOutOf(await surveyOf(records))).toEqual({ 'other-activity': 1 });
  });

  test('removes the marker and the Gem note from a Korean page', async () => {
    const note = '코치 Gem이 사용되었습니다. <a href="https://gemini.google.com/gems/view">관리</a>';
    const cell = `\n  내일 날씨 항목을 검색함<br>${note}<br>2026. 2. 5. 오후 11:04:05 KST<br><p>맑음</p>`;
    expect(await textsIn(geminiPage(cell))).toEqual([['내일 날씨', '맑음']]);
  });

  test('groups prompts by their chat link if they have one', async () => {
    const linked = activities('Prompted ').map((one) => ({
      ...one,
      titleUrl: 'https://gemini.google.com/app/00ff00ff00ff00ff',
    }));
    expect(await chatsIn(linked)).toMatchObject([{ id: '00ff00ff00ff00ff', turns: { length: 5 } }]);
  });

  const page = geminiPage(
    'Prompted&nbsp;Later: again<br>Jan 5, 2026, 7:00:00\u202fPM CET<br>',
    'Prompted&nbsp;And<br>then?<br>Attached 1 file.<br>-&nbsp; <a href="a.png">a.png</a><br>Jan 5, 2026, 3:05:00 PM CET<br><ul><li>One</li><li>Two</li></ul>',
    'Prompted&nbsp;Is 1 &lt; 2?<br>Jan 5, 2026, 3:04:05 PM CET<br><p>Yes &amp; no</p><p>Sure</p>',
  );

  test('HTML gives the same chats, with the same ids, as JSON', async () => {
    expect(await chatsIn(page)).toEqual(await chatsIn(activities('Prompted ')));
  });

  test('an oversized record loses only that record', async () => {
    const cells = ['x'.repeat(5e6), 'Prompted Hi<br>Jan 5, 2026, 3:04:05 PM CET<br>Hello'];
    const found = await read(await zipOf({ page: geminiPage(...cells) }));
    expect(found.map(({ type }) => type)).toEqual(['unreadable', 'chat']);
  });

  test('a date inside a prompt or an answer is not taken as the record’s date', async () => {
    const cell =
      'Prompted Why?<br>2025-03-01 10:00:00 ERROR<br>Jan 5, 2026, 3:04:05 PM CET<br><p>See<br>2025-03-01 10:00:00<br></p>';
    const [{ turns }] = await chatsIn(geminiPage(cell));
    expect(turns[0]).toMatchObject({ text: 'Why?\n2025-03-01 10:00:00 ERROR', at: Date.parse('2026-01-05T14:04:05Z') });
  });

  test.for(
    'en-US en-GB de fr es-MX pt nl ro bg ms fil it ca sv da nb fi pl cs ru uk el tr hu he ar hi th vi id ja zh-TW'.split(
      ' ',
    ),
  )('reads a date of every month in %s', (language) => {
    const format = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'medium', timeZone: 'UTC' });
    const dates = range(12).map((month) => new Date(Date.UTC(2026, month, 5, month * 2, 4, 5)));
    expect(dates.map((date) => timeOnLine(`${format.format(date)} UTC`))).toEqual(dates);
  });

  test('a truncated page is reported as cut off', async () => {
    await expect(read(page.slice(0, -40))).rejects.toMatchObject({ code: 'cut-off' });
  });

  test.for([
    'Feb 5, 2026, 9:04:05 AM EST',
    '5 Feb 2026, 14:04:05 GMT',
    `5. 2. 2026 15:04:05\n${' '.repeat(60)}SEČ`,
    '5 Feb 2026, 19:34:05 GMT+05:30',
    '2026年2月5日 GMT+8 22:04:05',
    '2026年2月5日 下午10:04:05 GMT+8',
    '2026年2月5日 晚上10:04:05 CST',
    '2026. 2. 5. 오후 11:04:05 KST',
    '2026/02/05 23:04:05 JST',
    '05.02.2026, 15:04:05 MEZ',
    '5. 2. 2026 15:04:05 SEČ',
    '5 févr. 2026, 15:04:05 CET',
    '5 de fev. de 2026, 11:04:05 BRT',
    '5 feb 2026, 15:04:05 CET',
    '5 febbraio 2026, 15:04:05 CET',
    '5 feb. 2026 15:04:05 CET',
  ])('reads the date %s', (line) => expect(timeOnLine(line)?.toISOString()).toBe('2026-02-05T14:04:05.000Z'));
});
