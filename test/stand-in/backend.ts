// The server code shared by all stand-ins: the page, the chats, and the page's own RPC calls.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { append, titleOf, type Conversation } from './conversation';
import { REPLY, streamReply } from './reply';
import { respond, respondJson } from './respond';
import { bundleApp, CSP, shell } from './shell';
import { CONTROLS, type StandIn } from './stand-in';
import type { CommonSwitches } from './switches';

export interface SendRequest extends Partial<Pick<Conversation, 'account' | 'project' | 'temporary'>> {
  chatId?: string;
  parent: string;
  /** Absent for a retry. */
  text?: string;
}

/** The parts of a server that differ between sites. */
interface SiteServer<Switches> extends Pick<StandIn, 'host' | 'newChatPath'> {
  app: URL;
  earlyInputId: string;
  defaults: Switches;
  accounts: Record<'other' | 'unnamed', Partial<Switches>>;
  chatPath(id: string): string;
  newChat(switches: Switches): Omit<Conversation, 'messages'>;
  /** An empty value removes the cookie. */
  cookie(switches: Switches): [name: string, value: string];
  api?: { paths: RegExp; answer(call: ApiCall<Switches>): unknown };
}

export interface ApiCall<Switches> {
  path: string;
  request: IncomingMessage;
  response: ServerResponse;
  switches: Switches;
  conversations: Map<string, Conversation>;
}

export async function standInFor<Switches extends CommonSwitches>(
  site: SiteServer<Switches>,
): Promise<StandIn<Switches>> {
  const assets = await bundleApp(site.app);
  const conversations = new Map<string, Conversation>();
  const switches = { ...site.defaults };
  const sent: StandIn['sent'] = [];
  const apiRequests: string[] = [];

  function create(details: Partial<Conversation>): Conversation {
    const conversation = { ...site.newChat(switches), messages: [], ...details };
    conversations.set(conversation.id, conversation);
    return conversation;
  }

  async function send(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { chatId, parent, text, ...details } = (await readJson(request)) as SendRequest;
    await switches.sendAnswered;
    if (switches.failSend) return void response.writeHead(529).end();
    const conversation = conversations.get(chatId ?? '') ?? create(details);
    if (text !== undefined) sent.push({ chatId: conversation.id, text });
    const now = Date.now() - switches.clockBehindMs;
    const prompt = text === undefined ? parent : append(conversation, 'human', text, parent, now).id;
    const reply = append(conversation, 'assistant', '', prompt, now);
    response.writeHead(200, { 'content-type': 'application/octet-stream', 'x-chat': conversation.id }).flushHeaders();
    await streamReply(reply, switches.reply, response);
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const path = request.url?.split('?')[0] ?? '/';
    const asset = assets[path];
    if (asset) return respond(response, asset.type, asset.body);
    if (site.api?.paths.test(path)) {
      apiRequests.push(path);
      return site.api.answer({ path, request, response, switches, conversations });
    }
    if (path === '/rpc/send') return send(request, response);
    if (path.startsWith('/rpc/read/')) return respondJson(response, conversations.get(path.split('/')[3]!) ?? null);
    if (path === '/rpc/recent') {
      await switches.appLoaded;
      const listed = [...conversations.values()].filter(({ temporary }) => !temporary).slice(-12);
      const links = listed.map((chat) => ({ path: site.chatPath(chat.id), title: titleOf(chat) }));
      return respondJson(response, links.toReversed());
    }
    const [name, value] = site.cookie(switches);
    response.setHeader('set-cookie', `${name}=${value}; Path=/; Secure${value ? '' : '; Max-Age=0'}`);
    response.setHeader('content-security-policy', CSP);
    return respond(response, 'text/html', shell(switches, site.earlyInputId));
  }

  return {
    host: site.host,
    newChatPath: site.newChatPath,
    controls: CONTROLS,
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
      return site.chatPath(conversation.id);
    },
    signIn: (account) => void Object.assign(switches, site.accounts[account]),
    reset() {
      Object.assign(switches, site.defaults);
      sent.length = apiRequests.length = 0;
    },
  };
}
