import { range, sortBy, uniq } from 'es-toolkit';
import { readdir, readFile } from 'node:fs/promises';
import { z } from '../../src/domain/zod';
import { shortHash } from '../../src/text/hash';
import { hasHan } from '../../src/text/language';
import type { PlainChat } from '../claude-export';
import { caseFile, crowd, NOW, storeSchema } from '../eval/cases';
import { readJsonLines } from '../json-lines';

export interface Texts {
  memories: string[];
  /** Messages that call for a memory. No model was trained on them. */
  drafts: string[];
  queries: string[];
  chats: PlainChat[];
}

/** The shape of long everyday chats with an assistant, half of them in Chinese, which says as much in fewer characters. */
const MADE_UP = {
  chats: 1300,
  exchanges: 5,
  messageCharacters: 220,
  replyCharacters: 1900,
  chineseLength: 0.4,
  tellsEvery: 3,
};

const chatSchema = z.object({
  id: z.string(),
  at: z.string().refine((at) => !Number.isNaN(Date.parse(at)), 'Expected a date'),
  turns: z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() })).min(1),
});

/** The same order in every run. */
const shuffled = <Item>(items: Item[]): Item[] =>
  sortBy(
    items.map((item) => ({ item, hash: shortHash(JSON.stringify(item)) })),
    ['hash'],
  ).map(({ item }) => item);

/** Counts round and round a list. */
export const nth = <Item>(items: Item[], index: number): Item => items[index % items.length]!;

async function trainingRows(name: string): Promise<string[][]> {
  const folder = new URL(`../../training/text/${name}/`, import.meta.url);
  const files = await Promise.all((await readdir(folder)).map((file) => readFile(new URL(file, folder), 'utf8')));
  return shuffled(files.flatMap((text) => text.trim().split('\n')).map((line) => line.split('\t')));
}

/** Returns a function that joins the next of these texts until they are about so long. */
function writerOf(parts: string[], separator: string): (characters: number) => string {
  let next = 0;
  return (characters) => {
    let text = nth(parts, next++);
    while (text.length + nth(parts, next).length / 2 < characters) text += separator + nth(parts, next++);
    return text;
  };
}

const asked = (question: string): string => question.replace(/(?<![?？.。])$/, hasHan(question) ? '？' : '?');

/** Returns a function that writes the next exchange in one language. The rows go by topic, so a chat keeps to one. */
function exchangesIn(isChinese: boolean, pairs: string[][], passages: string[][]): () => PlainChat['turns'] {
  const fits = (row: string[]): boolean => hasHan(row[1]!) === isChinese;
  const rows = sortBy(pairs.filter(fits), [([topic]) => topic]);
  const prose = passages.filter(fits).map(([, turn]) => turn!);
  const write = {
    // A row's last two messages say nothing of the user, so that only what is `told` teaches.
    message: writerOf(
      rows.flatMap((row) => row.slice(-2).map(asked)),
      ' ',
    ),
    reply: writerOf(
      rows.flatMap((row, i) => [...row.slice(2), nth(prose, i)]),
      '\n\n',
    ),
  };
  const share = isChinese ? MADE_UP.chineseLength : 1;
  let number = 0;
  return () => {
    const told =
      number++ % MADE_UP.tellsEvery === 0
        ? `${nth(rows, number)[1]!.replace(/[.。]$/, '')}${isChinese ? '。' : '. '}`
        : '';
    return [
      { role: 'user', text: told + write.message(share * MADE_UP.messageCharacters - told.length) },
      { role: 'assistant', text: write.reply(share * MADE_UP.replyCharacters) },
    ];
  };
}

function madeUpChats(pairs: string[][], passages: string[][]): PlainChat[] {
  const languages = [false, true].map((isChinese) => exchangesIn(isChinese, pairs, passages));
  return shuffled(
    range(MADE_UP.chats).map((chat) => ({
      id: `made-up-${chat}`,
      at: new Date(NOW - chat * 3_600_000).toISOString(),
      turns: range(MADE_UP.exchanges).flatMap(nth(languages, chat)),
    })),
  );
}

export async function readTexts(corpus?: string): Promise<Texts> {
  const [pairs, passages] = [await trainingRows('pairs'), await trainingRows('passages')];
  const people = await readJsonLines(caseFile('recall.jsonl'), storeSchema);
  const written = [...people.flatMap(({ memories }) => memories), ...(await crowd(1000))].map(({ text }) => text);
  const chats = corpus ? shuffled(await readJsonLines(corpus, chatSchema)) : madeUpChats(pairs, passages);
  if (!chats.some(({ turns }) => turns.some(({ role }) => role === 'user')))
    throw new Error(`${corpus} has no message from a user.`);
  return {
    memories: uniq([...shuffled(written), ...pairs.map(([, memory]) => memory!)]),
    drafts: shuffled(people.flatMap(({ prompts }) => prompts.map(({ text }) => text))),
    queries: passages.map(([query]) => query!),
    chats,
  };
}

export const messagesIn = (chats: PlainChat[]): string[] =>
  chats.flatMap(({ turns }) => turns.flatMap(({ role, text }) => (role === 'user' ? text : [])));

/** Whole chats from number `from` on, as few as have so many turns. */
export function chatsWith(chats: PlainChat[], turns: number, from = 0): PlainChat[] {
  const taken: PlainChat[] = [];
  for (let [number, count] = [from, 0]; count < turns; count += taken.at(-1)!.turns.length)
    taken.push({ ...nth(chats, number), id: `chat-${number++}` });
  return taken;
}
