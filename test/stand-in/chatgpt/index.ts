import { randomUUID } from 'node:crypto';
import { standInFor, type ApiCall } from '../backend';
import { refuse, respondJson } from '../respond';
import type { StandIn } from '../stand-in';
import { conversationJson, listItemJson } from './conversation-json';
import { DEFAULT_SWITCHES, PROJECT, type Switches } from './switches';

async function answer({ path, request, response, switches, conversations }: ApiCall<Switches>): Promise<unknown> {
  if (path === '/api/auth/session') await switches.sessionAnswered;
  const { user, json, list } = switches;
  if (path === '/api/auth/session') return respondJson(response, user ? { user: { id: user }, accessToken: user } : {});
  if (request.headers.authorization !== `Bearer ${user}`) return response.writeHead(401).end();
  const [, , resource, id = ''] = path.split('/');
  const account = user + (request.headers['chatgpt-account-id'] ?? '');
  if (resource === 'gizmos') return respondJson(response, { gizmo: { id, display: { name: PROJECT.name } } });
  if (resource === 'conversations') {
    const listed = [...conversations.values()].filter((chat) => chat.account === account && !chat.project);
    return list === 'ok' ? respondJson(response, { items: listed.map(listItemJson) }) : refuse(response, list);
  }
  if (json !== 'ok') return refuse(response, json);
  const conversation = conversations.get(id);
  if (conversation?.account !== account) return refuse(response, 404);
  return respondJson(response, conversationJson(conversation, switches));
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
