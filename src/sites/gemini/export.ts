// Google Takeout has no chats, only one activity record per prompt.
import { groupBy, sumBy, uniqBy } from 'es-toolkit';
import * as v from 'valibot';
import type { CapturedTurn } from '../../domain/protocol/page';
import { HOUR } from '../../domain/time';
import type { ExportItem, ExportedChat, ExportReader } from '../export-reader';
import { lenient, optionalText, tryParse } from '../shape';
import { about } from './about';
import { activitiesInPage } from './takeout-page';
import { promptReaderFor, type Activity } from './takeout-prompts';
import { textOfHtml } from './takeout-text';

const NEW_CHAT_AFTER = HOUR / 2;
const CHAT_LINK = /gemini\.google\.com\/(?:u\/\d+\/)?app\/([\da-f]{8,32})\b/;
const CANVAS = /^Created\sGemini Canvas titled\s*/;

const activitySchema = v.looseObject({
  header: v.pipe(v.string(), v.regex(/Gemini|Bard/)),
  title: v.string(),
  time: optionalText,
  safeHtmlItem: v.nullish(v.array(v.object({ html: v.string() }))),
  subtitles: lenient(v.array(v.object({ name: optionalText }))),
  attachedFiles: lenient(v.array(v.unknown())),
});

interface TimedActivity extends Activity {
  header: string;
  at: number;
  chatId?: string;
  attachments: number;
  /** The text of a canvas that Gemini wrote. */
  canvas?: string;
}

interface Exchange extends Pick<TimedActivity, 'reply' | 'at' | 'chatId' | 'attachments'> {
  prompt: string;
}

function exchangesIn(activities: TimedActivity[]): Exchange[] {
  return Object.values(groupBy(activities, ({ header }) => `:${header}`)).flatMap((inOneLanguage) => {
    const promptIn = promptReaderFor(inOneLanguage, inOneLanguage[0]!.header);
    return inOneLanguage.flatMap((activity) => {
      if (activity.canvas) return { ...activity, prompt: '', reply: activity.canvas };
      const prompt = promptIn(activity);
      return prompt === undefined ? [] : { ...activity, prompt };
    });
  });
}

function chatOf(id: string, exchanges: Exchange[]): ExportedChat {
  const [{ chatId }] = exchanges as [Exchange];
  const distinct = uniqBy(exchanges, ({ at, prompt }) => `${at} ${prompt}`);
  let inSameSecond = 0;
  const turns = distinct.flatMap(({ prompt, reply, at }, i): CapturedTurn[] => {
    inSameSecond = at === distinct[i - 1]?.at ? inSameSecond + 1 : 0;
    const turnId = inSameSecond > 0 ? `${at}-${inSameSecond}` : `${at}`;
    return [
      { id: turnId, role: 'user', text: prompt, at },
      { id: `${turnId}-reply`, role: 'assistant', text: reply, at },
    ];
  });
  return {
    type: 'chat',
    id,
    url: chatId ? `https://${about.host}/app/${chatId}` : '',
    title: '',
    project: 'none',
    isPrivate: false,
    turns: turns.filter(({ text }) => text),
    leftOut: { attachments: sumBy(distinct, ({ attachments }) => attachments) },
  };
}

/** Groups prompts by their chat link. Prompts without a link form one chat until there is a long gap. */
function chatsOf(exchanges: Exchange[]): ExportedChat[] {
  let session = { startedAt: 0, lastAt: -Infinity };
  const chats = groupBy(
    exchanges.toSorted((a, b) => a.at - b.at || Number(!a.prompt) - Number(!b.prompt)),
    ({ chatId, at }) => {
      if (chatId) return chatId;
      session = { startedAt: at - session.lastAt > NEW_CHAT_AFTER ? at : session.startedAt, lastAt: at };
      return `sitting-${session.startedAt}`;
    },
  );
  return Object.entries(chats).map(([id, inChat]) => chatOf(id, inChat));
}

function readActivity(activity: v.InferOutput<typeof activitySchema>): TimedActivity {
  const { title: padded, time, safeHtmlItem, ...details } = activity;
  const title = padded.trim();
  const reply = textOfHtml((safeHtmlItem ?? []).map(({ html }) => html).join('<p>'));
  const canvas = [title.replace(CANVAS, ''), ...(details.subtitles ?? []).map(({ name }) => name), reply];
  return {
    header: details.header.trim(),
    title,
    reply,
    // The HTML format has whole seconds, and both formats must produce the same ids.
    at: Math.floor(Date.parse(time ?? '') / 1000) * 1000,
    chatId: CHAT_LINK.exec(JSON.stringify(details))?.[1],
    attachments: details.attachedFiles?.length ?? 0,
    canvas: CANVAS.test(title) ? canvas.filter(Boolean).join('\n') : undefined,
  };
}

export function openGeminiExport(): ExportReader {
  const activities: TimedActivity[] = [];
  return {
    site: about.id,
    recordsInPage: activitiesInPage,
    take(record): ExportItem[] | undefined {
      const known = tryParse(activitySchema, record);
      const activity = known && readActivity(known);
      if (!activity?.at) return activity && [{ type: 'unreadable' }];
      activities.push(activity);
      return [];
    },
    end() {
      const exchanges = exchangesIn(activities);
      const others = activities.length - exchanges.length;
      const chats: ExportItem[] = chatsOf(exchanges);
      return others > 0 ? [...chats, { type: 'left-out', counts: { 'other-activity': others } }] : chats;
    },
  };
}
