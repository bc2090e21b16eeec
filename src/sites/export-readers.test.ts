import { describe, expect, test } from 'vitest';
import {
  chatgptChat,
  chatgptMessage,
  claudeChat,
  fileOf,
  geminiActivity,
  geminiPage,
  zipOf,
} from '../../test/support/exports';
import { readExport } from '../transfer/import/read-export';
import { timeOnLine } from './gemini/takeout-date';

async function read(content) {
  const found = [];
  for await (const one of readExport([fileOf(content)], () => {})) found.push(one);
  return found;
}
const chatsIn = async (content) => (await read(content)).filter(({ type }) => type === 'chat');
const textsIn = async (content) => (await chatsIn(content)).map(({ turns }) => turns.map(({ text }) => text));

describe('claude.ai', () => {
  const message = (uuid, sender, more) => ({ uuid, sender, created_at: '2026-02-01T10:00:00Z', ...more });
  const chat = (...chat_messages) => [{ uuid: 'c', chat_messages }];

  test('an old chat has only `text`, in the order of the list', async () => {
    const reply = 'One\n```\nThis block is not supported on your current device yet.\n```<antThinking>Hm</antThinking>';
    expect(
      await textsIn(chat(message('1', 'human', { text: 'Hi' }), message('2', 'assistant', { text: reply }))),
    ).toEqual([['Hi', 'One']]);
  });

  test('a new chat follows its newest leaf, and has only its text blocks', async () => {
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

  test('a cycle or a record of no shape costs that chat only', async () => {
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
    'keeps what was said, however the chat is wrapped',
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

  test('counts a chat without a mapping, and does not take DeepSeek’s export for its own', async () => {
    expect((await read([{ id: 'bare', title: 'x' }, chat])).at(-1).type).toBe('unreadable');
    expect(await read([{ id: 'd', inserted_at: '2026-01-01', mapping: { root: { message: null } } }])).toEqual([]);
  });
});

describe('Gemini', () => {
  const activities = (opening) => [
    geminiActivity(`${opening}Later: again`, '2026-01-05T18:00:00.250Z'),
    geminiActivity('Gave feedback', '2026-01-05T14:06:00Z'),
    geminiActivity(`${opening}And\nthen?`, '2026-01-05T14:05:00.900Z', '<ul><li>One</li><li>Two</li></ul>'),
    geminiActivity(`${opening}Is 1 < 2?`, '2026-01-05T14:04:05.123Z', '<p>Yes &amp; no</p><p>Sure</p>'),
  ];
  const texts = [['Is 1 < 2?', 'Yes & no\n\nSure', 'And\nthen?', '- One\n- Two'], ['Later: again']];

  test.for(['Prompted ', '送信したメッセージ: ', 'Pokyn ', 'Eingegebener Prompt: '])(
    'groups prompts that open with "%s" by silences',
    async (opening) => expect(await textsIn(activities(opening))).toEqual(texts),
  );

  test('groups by a link where there is one', async () => {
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

  test('a record of endless length costs that record only', async () => {
    const cells = ['x'.repeat(5e6), 'Prompted Hi<br>Jan 5, 2026, 3:04:05 PM CET<br>Hello'];
    const found = await read(await zipOf({ page: geminiPage(...cells) }));
    expect(found.map(({ type }) => type)).toEqual(['unreadable', 'chat']);
  });

  test('a page that is cut off says so', async () => {
    await expect(read(page.slice(0, -40))).rejects.toMatchObject({ code: 'cut-off' });
  });

  test.for([
    'Feb 5, 2026, 9:04:05 AM EST',
    '5 Feb 2026, 14:04:05 GMT',
    '5 Feb 2026, 19:34:05 GMT+05:30',
    '2026年2月5日 GMT+8 22:04:05',
    '2026年2月5日 下午10:04:05 GMT+8',
    '2026/02/05 23:04:05 JST',
    '05.02.2026, 15:04:05 MEZ',
    '5. 2. 2026 15:04:05 SEČ',
    '5 févr. 2026, 15:04:05 CET',
    '5 de fev. de 2026, 11:04:05 BRT',
    '5 feb 2026, 15:04:05 CET',
  ])('reads the date %s', (line) => expect(timeOnLine(line)?.toISOString()).toBe('2026-02-05T14:04:05.000Z'));
});
