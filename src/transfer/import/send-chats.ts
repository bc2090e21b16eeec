// The second pass: sends the chosen chats to the engine in batches.
import { charactersIn } from '../../domain/chat-limits';
import type { RequestOf } from '../../domain/protocol';
import type { ImportedChat, ImportRecord } from '../../domain/protocol/import';
import { siteKey } from '../../domain/scope';
import { chosenBy } from './choices';
import { readExport, type OnProgress } from './read-export';
import { usableChat } from './usable-chat';

/** A batch is one transaction, and a live capture may have to wait for it. */
const BATCH = { chats: 100, characters: 200_000 };

export interface SendChatsInput {
  files: File[];
  record: ImportRecord;
  sitesWithProjects: string[];
}

export type SendBatch = (batch: RequestOf<'importChats'>) => Promise<void>;

export async function sendChats(
  { files, record, sitesWithProjects }: SendChatsInput,
  send: SendBatch,
  onProgress: OnProgress,
): Promise<void> {
  const isChosen = chosenBy(record.choices);
  const chats: ImportedChat[] = [];
  let [upTo, characters, storing] = [0, 0, Promise.resolve()];

  // Reads at most one batch ahead of the one being stored, which limits memory use.
  async function flush(): Promise<void> {
    await storing;
    storing = send({ id: record.id, chats: chats.splice(0), upTo });
    storing.catch(() => undefined);
    characters = 0;
  }

  for await (const found of readExport(files, onProgress)) {
    if (found.type !== 'chat' || !isChosen({ author: found.author, key: siteKey(found.site, found.id) })) continue;
    const chat = usableChat(found);
    if (typeof chat === 'string' || ++upTo <= record.upTo) continue;
    const isInNoProject = chat.project === 'unknown' && !sitesWithProjects.includes(chat.site);
    chats.push(isInNoProject ? { ...chat, project: 'none' } : chat);
    characters += charactersIn(chat.turns);
    if (chats.length >= BATCH.chats || characters >= BATCH.characters) await flush();
  }
  if (chats.length > 0) await flush();
  await storing;
}
