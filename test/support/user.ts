import { DAY } from '../../src/domain/time';
import { createEngine } from '../../src/engine/engine';
import { TABLE_NAMES } from '../../src/store/tables';
import { renderBlock } from '../../src/text/block';
import { createMemoryStore } from '../../tools/memory-store';
import { toyModel } from './toy-model';

export const START = Date.parse('2026-03-01T12:00:00Z');

export const placeOf = (chatId, more = {}) => ({ site: 'test', account: 'me', project: 'none', chatId, ...more });

/** A user who has given consent, and who drives an engine as the pages do. */
export async function createUser(model = toyModel(), store = createMemoryStore()) {
  const user = {
    store,
    now: START,
    engine: undefined,
    /** The user's sync folder. The path is ignored. */
    folder: undefined,
    get does() {
      return user.engine.handlers;
    },
    /** Simulates the background being killed and started again. */
    restart(withModel = model) {
      const folders = { open: () => user.folder, suggest: async () => [] };
      user.engine = createEngine({ store, model: withModel, clock: () => user.now, folders });
    },
    wait(days) {
      user.now += days * DAY;
    },
    /** Each message is a text, or `{ id, text, at, reply }`. */
    capture(chatId, messages, { at = user.now, from = 'tree', title = 'A chat', ...place } = {}) {
      const turns = messages.flatMap((message, i) => {
        const {
          text,
          id = `${chatId}-${i}`,
          reply = 'Noted.',
          ...rest
        } = typeof message === 'string' ? { text: message } : message;
        const time = from === 'tree' ? (rest.at ?? at + i * 1000) : undefined;
        return [
          { id, role: 'user', text, at: time },
          { id: `${id}-reply`, role: 'assistant', text: reply, at: time },
        ];
      });
      return user.does.capture({
        place: placeOf(chatId, place),
        url: `https://chat.test/${chatId}`,
        title,
        turns,
        from,
        seenAt: user.now,
      });
    },
    async chat(chatId, messages, options) {
      await user.capture(chatId, messages, options);
      await user.engine.catchUp();
    },
    async add(text, more = {}) {
      const { token } = await user.does.addMemory({ text, owner: 'test:me', ...more });
      await user.engine.catchUp();
      return token;
    },
    rows: async (filter = {}) => (await user.does.listMemories({ offset: 0, limit: 500, ...filter })).rows,
    memories: async () => (await user.rows()).map(({ status, text }) => `${status}: ${text}`).toSorted(),
    idOf: async (words) => (await user.rows()).find(({ text }) => text.includes(words)).id,
    forget: async (words) => user.does.forgetMemories({ ids: [await user.idOf(words)] }),

    items: async (draft, chatId, more) =>
      (await user.does.recall({ place: placeOf(chatId, more), draft, patienceMs: 20_000 })).items,
    recalled: async (draft, chatId, more) => (await user.items(draft, chatId, more)).map(({ text }) => text),
    /** Returns the message with its block, and records the block as sent. */
    async send(draft, chatId) {
      const items = await user.items(draft, chatId);
      const block = renderBlock(items, draft);
      if (block)
        await user.does.recordSent({
          place: placeOf(chatId),
          block,
          items: items.map(({ id }) => ({ id, byHand: false })),
        });
      return `${draft}\n\n${block}`.trim();
    },
    /** The content of every table. */
    dump: async () => JSON.stringify(await Promise.all(TABLE_NAMES.map((table) => store.list(table)))),
  };
  user.restart();
  await user.does.changeSettings({ consented: true });
  return user;
}
