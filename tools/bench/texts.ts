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
  /** Messages that a memory would help with. No model was trained on them. */
  drafts: string[];
  queries: string[];
  chats: PlainChat[];
}

/** The shape of the generated chats. Half are in Chinese, which needs fewer characters. */
const SYNTHETIC = {
  chats: 1300,
  exchanges: 5,
  messageCharacters: 220,
  replyCharacters: 1900,
  chineseLength: 0.4,
  memoryEvery: 3,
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

/** The item at `index`, starting again after the last item. */
export const nth = <Item>(items: Item[], index: number): Item => items[index % items.length]!;

async function trainingRows(name: string): Promise<string[][]> {
  const folder = new URL(`../../training/text/${name}/`, import.meta.url);
  const files = await Promise.all((await readdir(folder)).map((file) => readFile(new URL(file, folder), 'utf8')));
  return shuffled(files.flatMap((text) => text.trim().split('\n')).map((line) => line.split('\t')));
}

/** Returns a function that joins the next parts into a text of about the given length. */
function createWriter(parts: string[], separator: string): (characters: number) => string {
  let next = 0;
  return (characters) => {
    let text = nth(parts, next++);
    while (text.length + nth(parts, next).length / 2 < characters) text += separator + nth(parts, next++);
    return text;
  };
}

const asQuestion = (question: string): string => question.replace(/(?<![?？.。])$/, hasHan(question) ? '？' : '?');

/** Returns a function that writes the next exchange in one language. The rows are sorted by topic, so a chat stays on one topic. */
function createExchangeWriter(isChinese: boolean, pairs: string[][], passages: string[][]): () => PlainChat['turns'] {
  const fits = (row: string[]): boolean => hasHan(row[1]!) === isChinese;
  const rows = sortBy(pairs.filter(fits), [([topic]) => topic]);
  const prose = passages.filter(fits).map(([, turn]) => turn!);
  const write = {
    // A row's last two messages say nothing about the user, so only `fact` gives a claim.
    message: createWriter(
      rows.flatMap((row) => row.slice(-2).map(asQuestion)),
      ' ',
    ),
    reply: createWriter(
      rows.flatMap((row, i) => [...row.slice(2), nth(prose, i)]),
      '\n\n',
    ),
  };
  const share = isChinese ? SYNTHETIC.chineseLength : 1;
  let number = 0;
  return () => {
    const fact =
      number++ % SYNTHETIC.memoryEvery === 0
        ? `${nth(rows, number)[1]!.replace(/[.。]$/, '')}${isChinese ? '。' : '. '}`
        : '';
    return [
      { role: 'user', text: fact + write.message(share * SYNTHETIC.messageCharacters - fact.length) },
      { role: 'assistant', text: write.reply(share * SYNTHETIC.replyCharacters) },
    ];
  };
}

function syntheticChats(pairs: string[][], passages: string[][]): PlainChat[] {
  const languages = [false, true].map((isChinese) => createExchangeWriter(isChinese, pairs, passages));
  return shuffled(
    range(SYNTHETIC.chats).map((chat) => ({
      id: `made-up-${chat}`,
      at: new Date(NOW - chat * 3_600_000).toISOString(),
      turns: range(SYNTHETIC.exchanges).flatMap(nth(languages, chat)),
    })),
  );
}

export async function readTexts(corpus?: string): Promise<Texts> {
  const [pairs, passages] = [await trainingRows('pairs'), await trainingRows('passages')];
  const people = await readJsonLines(caseFile('recall.jsonl'), storeSchema);
  const written = [...people.flatMap(({ memories }) => memories), ...(await crowd(1000))].map(({ text }) => text);
  const chats = corpus ? shuffled(await readJsonLines(corpus, chatSchema)) : syntheticChats(pairs, passages);
  if (!chats.some(({ turns }) => turns.some(({ role }) => role === 'user')))
    throw new Error(`${corpus} has no message from a user.`);
  return {
    memories: uniq([...shuffled(written), ...pairs.map(([, memory]) => memory!)]),
    drafts: shuffled(people.flatMap(({ prompts }) => prompts.map(({ text }) => text))),
    queries: passages.map(([query]) => query!),
    chats,
  };
}

/** Prose of exactly this length, as someone might paste it. */
export const proseOf = (chats: PlainChat[], characters: number): string =>
  ''.padEnd(characters, chats.flatMap(({ turns }) => turns.map(({ text }) => text)).join('\n\n'));

export const messagesIn = (chats: PlainChat[]): string[] =>
  chats.flatMap(({ turns }) => turns.flatMap(({ role, text }) => (role === 'user' ? text : [])));

/** The fewest whole chats, starting at number `from`, that have at least `turns` turns. */
export function chatsWith(chats: PlainChat[], turns: number, from = 0): PlainChat[] {
  const taken: PlainChat[] = [];
  for (let [number, count] = [from, 0]; count < turns; count += taken.at(-1)!.turns.length)
    taken.push({ ...nth(chats, number), id: `chat-${number++}` });
  return taken;
}
