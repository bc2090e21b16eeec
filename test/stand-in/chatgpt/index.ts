import { randomUUID } from 'node:crypto';
import { standInFor, type ApiCall } from '../backend';
import { respondJson } from '../respond';
import type { StandIn } from '../stand-in';
import { conversationJson } from './conversation-json';
import { DEFAULT_SWITCHES, type Switches } from './switches';

function answer({ path, request, response, switches, conversations }: ApiCall<Switches>): unknown {
  const { user, json } = switches;
  if (path === '/api/auth/session') return respondJson(response, user ? { user: { id: user }, accessToken: user } : {});
  if (request.headers.authorization !== `Bearer ${user}`) return response.writeHead(401).end();
  if (json !== 'ok') return response.writeHead(json).end();
  const conversation = conversations.get(path.split('/')[3] ?? '');
  if (conversation?.account !== user + (request.headers['chatgpt-account-id'] ?? ''))
    return response.writeHead(404).end();
  return respondJson(response, conversationJson(conversation));
}

export const chatgptStandIn = (layout: Switches['layout'] = 'new'): Promise<StandIn<Switches>> =>
  standInFor<Switches>({
    host: 'chatgpt.com',
    newChatPath: '/',
    app: new URL('app/main.tsx', import.meta.url),
    earlyInputId: 'pending-home-input',
    defaults: { ...DEFAULT_SWITCHES, layout },
    accounts: { other: { user: 'user-ben' }, unnamed: { user: '' } },
    chatPath: (id) => `/c/${id}`,
    newChat: ({ user, workspace }) => ({ id: randomUUID(), account: user + workspace }),
    cookie: ({ workspace }) => ['_account', workspace || 'personal'],
    api: { paths: /^\/(?:backend-)?api\//, answer },
  });
