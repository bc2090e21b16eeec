import { runOf } from '../../src/search/keywords';
import { unpackPostings } from '../../src/search/packed-postings';
import { TABLE_NAMES } from '../../src/store/tables';
import { termsOf } from '../../src/text/terms';
import { backUp } from './backups';

/** Returns a function that lists where a word still occurs: in tables, in postings or in a new backup. */
export async function inspect(user) {
  const tables = await Promise.all(TABLE_NAMES.map(async (name) => [name, await user.store.list(name)]));
  const texts = [
    ...tables.map(([name, rows]) => [
      name,
      JSON.stringify(rows, (_, value) => (ArrayBuffer.isView(value) ? 0 : value)),
    ]),
    // Remove the hash keys, because random base64 sometimes contains a short word.
    ['backup', (await (await backUp(user)).text()).replace(/"hashKeys":\[.*?]/, '')],
  ];
  return (word) => {
    const term = termsOf(word).at(-1);
    const hasPosting = ([, { postings, speakers }]) =>
      postings && runOf(speakers ? unpackPostings(postings) : postings, term)[1] > 0;
    return [
      ...texts.filter(([, text]) => text.toLowerCase().includes(word.toLowerCase())),
      ...tables.filter(([, rows]) => rows.some(hasPosting)),
    ].map(([name]) => name);
  };
}

export const placesOf = async (user, word) => (await inspect(user))(word);

/** Imports chats in the form that `user.capture` takes. Each message needs an `at`. */
export async function importChats(user, chats) {
  const { id } = await user.does.startImport({
    signature: 'export',
    choices: { leftOut: [] },
    sites: ['test'],
    sizes: {},
    statements: [],
  });
  for (const [i, { chatId, messages, title = 'A chat' }] of chats.entries()) {
    const turns = messages.flatMap(({ text, at, reply = 'Noted.', ...more }, n) => [
      { id: more.id ?? `${chatId}-${n}`, role: 'user', text, at },
      { id: `${more.id ?? `${chatId}-${n}`}-reply`, role: 'assistant', text: reply, at },
    ]);
    const chat = { site: 'test', id: chatId, url: `https://chat.test/${chatId}`, title, project: 'none', turns };
    await user.does.importChats({ id, chats: [chat], upTo: i + 1 });
  }
  await user.does.finishImport({ id });
}
