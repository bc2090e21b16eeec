import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import type { StandIn } from '../stand-in';
import { append, titleOf, type Conversation } from './conversation';
import { conversationJson } from './conversation-json';
import { REPLY, streamReply } from './reply';
import { bundleApp, CSP, shell } from './shell';
import { DEFAULT_SWITCHES, ORGANISATIONS, type Switches } from './switches';

export interface SendRequest extends Pick<Conversation, 'organisation' | 'project' | 'temporary'> {
  chatId?: string;
  parent: string;
  /** Absent for a retry. */
  text?: string;
}

export interface ClaudeStandIn extends StandIn<Switches> {
  /** Requests under `/api/`. The page makes none, so all are the extension's. */
  apiRequests: string[];
  seed(prompts: string[], details?: Partial<Conversation>): string;
}

export async function claudeStandIn(): Promise<ClaudeStandIn> {
  const assets = await bundleApp();
  const conversations = new Map<string, Conversation>();
  const laggedLeaves = new Set<string | undefined>();
  const switches = { ...DEFAULT_SWITCHES };
  const sent: StandIn['sent'] = [];
  const apiRequests: string[] = [];

  function create(details: Partial<Conversation>): Conversation {
    const { organisation, memoryOff } = switches;
    const conversation = { id: randomUUID(), organisation, memoryOff, messages: [], ...details };
    conversations.set(conversation.id, conversation);
    return conversation;
  }

  async function send(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { chatId, parent, text, ...details } = (await readJson(request)) as SendRequest;
    if (switches.failSend) return void response.writeHead(529).end();
    const conversation = conversations.get(chatId ?? '') ?? create(details);
    if (text !== undefined) sent.push({ chatId: conversation.id, text });
    const prompt = text === undefined ? parent : append(conversation, 'human', text, parent).id;
    const reply = append(conversation, 'assistant', '', prompt);
    response.writeHead(200, { 'content-type': 'application/octet-stream', 'x-chat': conversation.id }).flushHeaders();
    await streamReply(reply, switches.reply, response);
  }

  function tree(conversation: Conversation | undefined, response: ServerResponse): unknown {
    const fault = switches.json;
    if (fault === 'hang') return;
    if (typeof fault === 'number') return response.writeHead(fault).end();
    if (fault === 'html') return respond(response, 'text/html', '<title>Just a moment</title>');
    if (fault === 'unknown-shape') return respondJson(response, { timeline: [] });
    if (!conversation) return response.writeHead(404).end();
    const leaf = conversation.messages.at(-1)?.id;
    const lags = fault === 'lagging' && !laggedLeaves.has(leaf);
    laggedLeaves.add(leaf);
    const messages = lags ? conversation.messages.slice(0, -2) : conversation.messages;
    return respondJson(response, conversationJson({ ...conversation, messages }));
  }

  function api(path: string, response: ServerResponse): unknown {
    apiRequests.push(path);
    const [, , , organisation, , chatId = ''] = path.split('/');
    if (!organisation) {
      const list = Object.entries(ORGANISATIONS);
      return respondJson(
        response,
        list.map(([name, uuid]) => ({ uuid, name, capabilities: [name === 'api' ? 'api' : 'chat'] })),
      );
    }
    const conversation = conversations.get(chatId);
    return tree(conversation?.organisation === organisation ? conversation : undefined, response);
  }

  function handle(request: IncomingMessage, response: ServerResponse): unknown {
    const path = request.url?.split('?')[0] ?? '/';
    const asset = assets[path];
    if (asset) return respond(response, asset.type, asset.body);
    if (path.startsWith('/api/')) return api(path, response);
    if (path === '/rpc/send') return send(request, response);
    if (path.startsWith('/rpc/read/')) return respondJson(response, conversations.get(path.split('/')[3]!) ?? null);
    if (path === '/rpc/recent') {
      const listed = [...conversations.values()].filter(({ temporary }) => !temporary).slice(-12);
      return respondJson(response, listed.map((chat) => ({ id: chat.id, title: titleOf(chat) })).toReversed());
    }
    const expiry = switches.organisationCookie ? '' : '; Max-Age=0';
    response.setHeader('set-cookie', `lastActiveOrg=${switches.organisation}; Path=/; Secure${expiry}`);
    response.setHeader('content-security-policy', CSP);
    return respond(response, 'text/html', shell(switches));
  }

  return {
    host: 'claude.ai',
    newChatPath: '/new',
    controls: { editor: '.composer .tiptap', send: '.composer .send', stop: '.composer .stop' },
    switches,
    sent,
    apiRequests,
    handle,
    seed(prompts, details = {}) {
      const conversation = create(details);
      for (const [index, prompt] of prompts.entries()) {
        append(conversation, 'human', prompt);
        append(conversation, 'assistant', REPLY).stopReason = 'end_turn';
        // A compaction: an empty reply to a reply.
        if (index === 50) append(conversation, 'assistant', '').stopReason = 'end_turn';
      }
      return `/chat/${conversation.id}`;
    },
    reset() {
      Object.assign(switches, DEFAULT_SWITCHES);
      sent.length = apiRequests.length = 0;
    },
  };
}

const respond = (response: ServerResponse, type: string, body: string): ServerResponse =>
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body);

const respondJson = (response: ServerResponse, value: unknown): ServerResponse =>
  respond(response, 'application/json', JSON.stringify(value));
