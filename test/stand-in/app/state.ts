import { batch, computed, signal } from '@preact/signals';
import type { SendRequest } from '../backend';
import { ROOT, type Conversation, type Message } from '../conversation';
import { pageSwitches } from './switches';

const NAVIGATION_LAG_MS = 400;

export const chat = signal<Conversation | null>(null);
export const recent = signal<{ path: string; title: string }[]>([]);
export const reply = signal<AbortController | null>(null);
/** The URL has changed, but the old chat is still shown. */
export const stale = signal(false);
/** Counts navigations. Each one replaces the composer. */
export const visit = signal(0);
/** The leaf of an earlier version that is being viewed. */
export const viewedLeaf = signal<string | null>(null);

export const branch = computed((): Message[] => {
  const messages = chat.value?.messages ?? [];
  const byId = new Map(messages.map((message) => [message.id, message]));
  const path = [];
  for (let at = byId.get(viewedLeaf.value ?? '') ?? messages.at(-1); at; at = byId.get(at.parent)) path.push(at);
  return path.toReversed();
});

/** How a site's URLs map to its chats. */
export interface Addressing {
  chatId(): string | undefined;
  /** The settings of a chat that is started on this page. */
  details(): Pick<SendRequest, 'account' | 'project' | 'temporary'>;
  /** Called when the first message has created a chat. */
  adopt(id: string): void;
}

let addressing: Addressing;
export const setAddressing = (ofSite: Addressing): void => void (addressing = ofSite);

const rpc = async <Value>(path: string): Promise<Value> => (await fetch(`/rpc/${path}`)).json();

export async function load(): Promise<void> {
  const id = addressing.chatId();
  const [loaded, listed] = await Promise.all([
    id ? rpc<Conversation | null>(`read/${id}`) : null,
    rpc<typeof recent.value>('recent'),
  ]);
  batch(() => {
    chat.value = loaded;
    recent.value = listed;
    stale.value = false;
    viewedLeaf.value = null;
    visit.value++;
  });
}

export function followAddress(): void {
  reply.value?.abort();
  stale.value = true;
  setTimeout(load, NAVIGATION_LAG_MS);
}

export function navigate(path: string, state?: string): void {
  history.pushState(state ?? null, '', path);
  followAddress();
}

function adopt(id: string): void {
  addressing.adopt(id);
  void rpc<typeof recent.value>('recent').then((listed) => (recent.value = listed));
}

/** Sends a message, or retries `parent` if `text` is absent. Returns false if the server rejects it. */
export async function send(text?: string, parent: string = branch.value.at(-1)?.id ?? ROOT): Promise<boolean> {
  const request: SendRequest = {
    chatId: chat.value?.id,
    ...addressing.details(),
    parent,
    text,
  };
  const { signal: stopped } = (reply.value = new AbortController());
  const before = chat.value;
  if (pageSwitches.showsAtOnce && before && text) {
    const unaccepted = { ...before.messages[0]!, id: crypto.randomUUID(), parent, text };
    chat.value = { ...before, messages: [...before.messages, unaccepted] };
  }
  try {
    const response = await fetch('/rpc/send', { method: 'POST', body: JSON.stringify(request), signal: stopped });
    if (!response.ok) {
      chat.value = before;
      return false;
    }
    const started = await rpc<Conversation>(`read/${response.headers.get('x-chat')}`);
    stopped.throwIfAborted();
    if (!request.chatId) adopt(started.id);
    const show = (soFar: string): void => {
      chat.value = { ...started, messages: started.messages.with(-1, { ...started.messages.at(-1)!, text: soFar }) };
    };
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let soFar = '', done = false; !done;) {
      show(soFar);
      const chunk = await reader.read();
      soFar += chunk.value ?? '';
      done = chunk.done;
    }
  } catch (error) {
    if (!stopped.aborted) throw error;
  } finally {
    reply.value = null;
  }
  return true;
}
