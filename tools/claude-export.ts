// Made-up claude.ai exports, for tests and benchmarks.
import { ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import { createWriteStream } from 'node:fs';
import { Readable, Writable } from 'node:stream';

export interface PlainChat {
  id: string;
  /** ISO 8601. Each turn is one second after the previous one. */
  at: string;
  turns: { id?: string; role: 'user' | 'assistant'; text: string }[];
  title?: string;
  account?: string;
}

type Chats = Iterable<PlainChat> | AsyncIterable<PlainChat>;

export function exportedChat({ id, at, turns, title = '', account = 'me' }: PlainChat): object {
  const ids = turns.map((turn, i) => turn.id ?? `${id}-${i}`);
  const messages = turns.map(({ role, text }, i) => ({
    uuid: ids[i],
    text,
    content: [{ type: 'text', text }],
    sender: role === 'user' ? 'human' : 'assistant',
    created_at: new Date(Date.parse(at) + i * 1000).toISOString(),
    attachments: [],
    files: [],
    parent_message_uuid: ids[i - 1] ?? '00000000-0000-4000-8000-000000000000',
  }));
  return { uuid: id, name: title, created_at: at, account: { uuid: account }, chat_messages: messages };
}

async function* conversationsJson(chats: Chats): AsyncGenerator<Buffer> {
  let separator = '';
  yield Buffer.from('[');
  for await (const chat of chats) {
    yield Buffer.from(separator + JSON.stringify(exportedChat(chat)));
    separator = ',';
  }
  yield Buffer.from(']');
}

/** Streams the output, so the chats may come from a generator and total gigabytes. */
export async function writeClaudeExport(path: string, chats: Chats): Promise<void> {
  const zip = new ZipWriter(Writable.toWeb(createWriteStream(path)), { useWebWorkers: false });
  await zip.add('conversations.json', Readable.toWeb(Readable.from(conversationsJson(chats))) as ReadableStream);
  await zip.close();
}
