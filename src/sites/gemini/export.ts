// Google Takeout has no chats, only one record of activity for each prompt.
import { groupBy, maxBy, uniqBy } from 'es-toolkit';
import * as z from 'zod/mini';
import type { CapturedTurn } from '../../domain/protocol/page';
import { HOUR } from '../../domain/time';
import type { Exported, ExportedChat, ExportReader } from '../export-reader';
import { about } from './about';
import { activitiesInPage } from './takeout-page';
import { textOfHtml } from './takeout-text';

const NEW_CHAT_AFTER = HOUR / 2;
const CHAT_LINK = /gemini\.google\.com\/(?:u\/\d+\/)?app\/([\da-f]{8,32})\b/;

const activitySchema = z.looseObject({
  header: z.string().check(z.regex(/Gemini|Bard/)),
  title: z.string(),
  time: z.nullish(z.string()),
  safeHtmlItem: z.nullish(z.array(z.object({ html: z.string() }))),
});

interface Exchange {
  title: string;
  reply: string;
  at: number;
  chatId?: string;
}

const openingOf = ({ title }: Exchange): string => /^[^\s:：]*[:：]?/.exec(title)![0];

/** The word that opens a prompt's record is translated, so it is learned: it is what most answered records open with. */
function promptsAmong(exchanges: Exchange[]): Exchange[] {
  const answers = (group: Exchange[]): number => group.filter(({ reply }) => reply).length;
  const groups = groupBy(exchanges, (exchange) => `${openingOf(exchange)} …`);
  const english = groups['Prompted …'];
  const prompts = english ?? maxBy(Object.values(groups), answers) ?? [];
  const [first] = prompts;
  if (!first || (!english && answers(prompts) === 0)) return [];
  const phrase = english ? undefined : /^[^:：\n]{1,30}[:：]/.exec(first.title)?.[0];
  const opening = phrase && prompts.every(({ title }) => title.startsWith(phrase)) ? phrase : openingOf(first);
  return prompts.map((prompt) => ({ ...prompt, title: prompt.title.slice(opening.length).trim() }));
}

function chatOf(id: string, exchanges: Exchange[]): ExportedChat {
  const [{ chatId }] = exchanges as [Exchange];
  const turns = exchanges.flatMap(({ title: text, reply, at }): CapturedTurn[] => [
    { id: `${at}`, role: 'user', text, at },
    { id: `${at}-reply`, role: 'assistant', text: reply, at },
  ]);
  return {
    type: 'chat',
    id,
    url: chatId ? `https://${about.host}/app/${chatId}` : '',
    title: '',
    project: 'none',
    isPrivate: false,
    turns: uniqBy(turns, (turn) => turn.id).filter(({ text }) => text),
  };
}

/** Prompts that link to no chat are one chat until a silence. */
function chatsOf(prompts: Exchange[]): ExportedChat[] {
  let sitting = { startedAt: 0, lastAt: -Infinity };
  const chats = groupBy(
    prompts.toSorted((a, b) => a.at - b.at),
    ({ chatId, at }) => {
      if (chatId) return chatId;
      sitting = { startedAt: at - sitting.lastAt > NEW_CHAT_AFTER ? at : sitting.startedAt, lastAt: at };
      return `sitting-${sitting.startedAt}`;
    },
  );
  return Object.entries(chats).map(([id, exchanges]) => chatOf(id, exchanges));
}

export function openGeminiExport(): ExportReader {
  const exchanges: Exchange[] = [];
  return {
    site: about.id,
    recordsInPage: activitiesInPage,
    take(record): Exported[] | undefined {
      const activity = activitySchema.safeParse(record).data;
      if (!activity) return undefined;
      const { title, time, safeHtmlItem, ...details } = activity;
      // The HTML form has whole seconds, and both forms must give the same ids.
      const at = Math.floor(Date.parse(time ?? '') / 1000) * 1000;
      if (!at) return [{ type: 'unreadable' }];
      const reply = textOfHtml((safeHtmlItem ?? []).map(({ html }) => html).join('<p>'));
      exchanges.push({ title, reply, at, chatId: CHAT_LINK.exec(JSON.stringify(details))?.[1] });
      return [];
    },
    end: () => chatsOf(promptsAmong(exchanges)),
  };
}
