import { clientRequests } from '../../src/domain/companion/client-requests';
import { parseRequest } from '../../src/domain/parse-request';
import { placeOf } from './user';

export const SHOP = '/home/ann/code/shop';
export const GRANT = { owner: 'test:me', spaces: [''], ties: {}, searchesChats: false, learns: false };

export const linesIn = ({ block }) => block.match(/(?<=^\[[^\]]*\] ).+/gm) ?? [];

/** A client of this user's engine, working in a folder. Its requests are validated as real ones are. */
export function clientOf(user, folder = SHOP, name = 'claude-code') {
  let prompts = 0;
  const client = {
    async ask(type, fields = {}) {
      const { request } = parseRequest(clientRequests, type, { client: name, folder: folder || undefined, ...fields });
      const reply = await user.engine.clientHandlers[type](request);
      await user.engine.catchUp();
      return reply;
    },
    async allow(grant = {}) {
      await user.does.greet({ place: placeOf(undefined), health: 'ok' });
      await user.does.allowClient({ client: name, grant: { ...GRANT, ...grant } });
      return client;
    },
    recalled: async (message, session?) =>
      linesIn(await client.ask('recall', { message, session, patienceMs: 20_000 })),
    prompt(text, session = 's') {
      user.now += 1000;
      return client.ask('learn', { session, promptId: `p${++prompts}`, text });
    },
    row: async () => (await user.does.listClients({})).find((row) => row.name === name),
    listed: async (group) => (await client.row()).memories[group].map(({ text }) => text),
    approve: async (words, isApproved = true) =>
      user.does.approveForClient({ client: name, id: await user.idOf(words), isApproved }),
    /** The space of its folder. It exists once the client has made a request from there. */
    space: async () => (await user.does.overview({})).spaces.find((space) => folder.endsWith(space.name)).id,
  };
  return client;
}
