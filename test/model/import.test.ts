// Tests the memories that imported lines become, with the real engine and model.
import { beforeAll, expect, test } from 'vitest';
import { UNSORTED } from '../../src/domain/scope';
import { renderBlock } from '../../src/text/block';
import { loadNodeModel } from '../../tools/node-model';
import { importFiles } from '../../tools/replay/import-files';
import { chatgptChat, chatgptMessage, claudeChat, claudeProject, fileOf } from '../support/exports';
import { createUser, placeOf } from '../support/user';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

async function userWith(content, name?) {
  const user = await createUser(model);
  await user.does.greet({ place: placeOf(), health: 'ok' });
  await importFiles(user.engine, [fileOf(content, name)]);
  await user.engine.catchUp();
  return user;
}
const blockFor = async (user, draft) => renderBlock(await user.items(draft), draft);

test('a line of Claude’s memory files is sent with its subject, and the old summary is not sent', async () => {
  const user = await userWith({
    conversations_memory: 'Works at Hooli as an engineer.',
    memory_files: [
      { path: '/profile.md', content: '- [stated] Works at Initrode as an engineer\n- [stated] Lives in Graz' },
      { path: '/people/maeve.md', content: '- [stated] Lives in Perth\n- [inferred] Works with [[Bo]]' },
    ],
  });
  expect((await user.recalled('Where do I live?'))[0]).toBe('Lives in Graz');
  expect(await blockFor(user, 'Where do I live?')).not.toMatch(/^(?!.*Maeve).*Perth/m);
  expect(await blockFor(user, 'I am visiting Maeve in Perth. What should I pack?')).toMatch(/^(?=.*Maeve).*Perth/m);
  expect(await user.rows({ status: 'mention' })).toMatchObject([{ text: 'Works with Bo' }]);
  expect(await user.dump()).not.toMatch(/Hooli|\[stated|\[inferred|\[\[Bo/);
});

test('what ChatGPT was told to forget does not become a memory', async () => {
  const writes = ['Is vegan', 'Keeps bees', 'Forget that the user is vegan'];
  const messages = writes.map((text) => chatgptMessage('assistant', text, { recipient: 'bio' }));
  const user = await userWith([chatgptChat('a', [chatgptMessage('user', 'Hello'), ...messages])]);
  expect(await user.memories()).toEqual(['active: Keeps bees']);
});

test('facts about a customer are stored in Unsorted when the export has projects', async () => {
  const chat = claudeChat('a', ['Our client is Initech and my contact there is Bill']);
  const rows = await (await userWith([chat, claudeProject('shop', '')])).rows();
  expect(rows.map(({ text }) => text).join()).toMatch(/Initech.*Bill|Bill.*Initech/);
  expect(new Set(rows.map(({ space }) => space))).toEqual(new Set([UNSORTED]));
});

test('an instruction from a repository is sent with every chat only once it is pinned', async () => {
  const [line, draft] = ['Always keep your answers short', 'How far away is the moon?'];
  expect(await (await userWith(`- ${line}`, 'notes.md')).recalled(draft)).toEqual([line]);

  const user = await userWith(`- ${line}`, 'CLAUDE.md');
  expect(await user.recalled(draft)).toEqual([]);
  await user.does.markMemories({ ids: [await user.idOf('short')], mark: 'pin' });
  expect(await user.recalled(draft)).toEqual([line]);
});

test('an item is sent with the heading that reverses its meaning', async () => {
  const user = await userWith('## Never\n- Use emojis', 'notes.md');
  expect(await blockFor(user, 'Should you use emojis?')).toMatch(/^(?=.*Never).*Use emojis/m);
});
