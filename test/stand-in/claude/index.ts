import { randomUUID } from 'node:crypto';
import { standInFor, type ApiCall } from '../backend';
import { refuse, respond, respondJson } from '../respond';
import type { StandIn } from '../stand-in';
import { conversationJson, listItemJson, projectName } from './conversation-json';
import { DEFAULT_SWITCHES, ORGANISATIONS, type Switches } from './switches';

export type ClaudeStandIn = StandIn<Switches>;

const laggedLeaves = new Set<string | undefined>();

function answer({ path, response, switches, conversations }: ApiCall<Switches>): unknown {
  const [, , , organisation, resource, id = ''] = path.split('/');
  if (!organisation) {
    const list = Object.entries(ORGANISATIONS);
    return respondJson(
      response,
      list.map(([name, uuid]) => ({ uuid, name, capabilities: [name === 'api' ? 'api' : 'chat'] })),
    );
  }
  if (resource === 'projects') return respondJson(response, { uuid: id, name: projectName(id) });
  if (resource === 'chat_conversations_v2') {
    if (switches.list !== 'ok') return refuse(response, switches.list);
    const listed = [...conversations.values()].filter(
      ({ account, temporary }) => account === organisation && !temporary,
    );
    return respondJson(response, { data: listed.map((chat) => listItemJson(chat, switches)).toReversed() });
  }
  const fault = switches.json;
  if (fault === 'hang') return;
  if (typeof fault === 'number') return refuse(response, fault);
  if (fault === 'html') return respond(response, 'text/html', '<title>Just a moment</title>');
  if (fault === 'unknown-shape') return respondJson(response, { timeline: [] });
  const conversation = conversations.get(id);
  if (conversation?.account !== organisation) return response.writeHead(404).end();
  const leaf = conversation.messages.at(-1)?.id;
  const lags = fault === 'lagging' && !laggedLeaves.has(leaf);
  laggedLeaves.add(leaf);
  const messages = lags ? conversation.messages.slice(0, -2) : conversation.messages;
  return respondJson(response, conversationJson({ ...conversation, messages }, switches));
}

export const claudeStandIn = (): Promise<ClaudeStandIn> =>
  standInFor({
    host: 'claude.ai',
    newChatPath: '/new',
    app: new URL('app/main.tsx', import.meta.url),
    earlyInputId: 'static-composer-input',
    defaults: DEFAULT_SWITCHES,
    accounts: { other: { organisation: ORGANISATIONS.work }, unnamed: { organisationCookie: false } },
    chatPath: (id) => `/chat/${id}`,
    newChat: ({ organisation, memoryOff }) => ({ id: randomUUID(), account: organisation, memoryOff }),
    cookie: ({ organisation, organisationCookie }) => ['lastActiveOrg', organisationCookie ? organisation : ''],
    api: { paths: /^\/api\//, answer },
  });
