// A message of a past chat with its reply, shortened to go with a draft.
import { uniqBy } from 'es-toolkit';
import type { Turn } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { Place } from '../../domain/protocol/page';
import type { RecallItem } from '../../domain/recall';
import { splitBlock } from '../../text/block';
import { dayOf } from '../../text/dates';
import { createMarker, excerptOf, type Marker } from '../../text/excerpt';
import { languageOf } from '../../text/language';
import { referenceToEarlierChat } from '../../text/earlier-chat';
import { rangesOf } from '../../text/range';
import { termsOf, wordsOf } from '../../text/terms';
import type { Context } from '../context';
import { findTurns, type ChatSearch } from '../history/find';
import { pageStateOf } from '../state/page-state';
import { quotedId } from '../state/quoted-ids';
import { targetAt, type RecallTarget, type Exchange } from './recall-target';

const MAX_EXAMINED = 10;
const COMPARED_CHARACTERS = 10_000;
const PICKER_ROWS = 4;
const LENGTHS = { user: 280, assistant: 720 };
const SPEAKERS = { en: { user: 'Me: ', assistant: 'Reply: ' }, zh: { user: '我：', assistant: '回复：' } };
/** An exchange that shares only one word with the draft needs this similarity to be offered. */
const MIN_SIMILARITY = 0.4;

type Found = Exchange & { similarity?: number };

async function openTarget(context: Context, place: Place): Promise<RecallTarget | undefined> {
  const [state, now] = [await context.state(), context.clock()];
  const target = await targetAt(state, place, now);
  return pageStateOf(state, now, target.transcript?.chat).recalling ? target : undefined;
}

/** The best matches among the other chats that the target may see. */
export async function exchangesFor(
  context: Context,
  target: RecallTarget,
  words: Omit<ChatSearch, 'isWanted'>,
): Promise<Found[]> {
  const { state, transcript } = target;
  const hits = await findTurns(context, {
    ...words,
    isWanted: (chat) => chat.key !== transcript?.chat.key && target.maySee(chat),
  });
  const [stored, turnAt] = [await state.chats.all(), state.chats.turnReader()];
  const exchanges = hits.slice(0, MAX_EXAMINED).map(async ({ chat, index, similarity }) => {
    const found = await turnAt(chat, index);
    if (!found) return [];
    const other = await turnAt(chat, found.role === 'user' ? index + 1 : index - 1);
    const turns = !other?.text || other.role === found.role ? [found] : [found, other].toSorted((a, b) => a.at - b.at);
    const exchange = { chat: stored.get(chat)!, turns, similarity };
    return target.mayQuote(exchange) ? exchange : [];
  });
  return uniqBy((await Promise.all(exchanges)).flat(), ({ chat, turns }) => `${chat.key}/${turns[0]!.id}`);
}

function itemOf({ chat, turns }: Exchange, marksIn: Marker, why: 'by-hand' | 'points-back'): RecallItem {
  const speakers = SPEAKERS[languageOf(turns[0]!.text)];
  const parts = turns.map(({ role, text }) => {
    // The user often wants the code, although it rarely contains the words of the query.
    const marks = [...marksIn(text), ...rangesOf(text, /```\w*/g)].toSorted((a, b) => a.start - b.start);
    return speakers[role] + excerptOf(text, marks, LENGTHS[role]).text;
  });
  return {
    id: quotedId(chat.key, turns.map(({ id, text }) => id + text).join()),
    kind: 'excerpt',
    text: parts.join(' → ').replace(/\s+/g, ' '),
    date: dayOf(turns[0]!.at),
    unsure: false,
    core: false,
    ask: why !== 'by-hand',
    why: { type: why },
  };
}

export function excerptsOf(exchanges: Exchange[], query: string): RecallItem[] {
  const marksIn = createMarker(termsOf(query));
  return exchanges.map((exchange) => itemOf(exchange, marksIn, 'by-hand'));
}

export async function pickExcerpts(
  context: Context,
  { place, query }: RequestOf<'pickExcerpts'>,
): Promise<RecallItem[]> {
  const target = await openTarget(context, place);
  const exchanges = target ? await exchangesFor(context, target, { query }) : [];
  return excerptsOf(exchanges.slice(0, PICKER_ROWS), query);
}

/** At most one excerpt, for a draft that refers to a past chat. It is sent only if the user agrees. */
export async function offerExcerpt(
  context: Context,
  { place, draft }: RequestOf<'offerExcerpt'>,
): Promise<RecallItem[]> {
  const pointer = referenceToEarlierChat(splitBlock(draft).typed);
  const target = pointer && (await openTarget(context, place));
  if (!target || target.state.profile.settings.mode === 'off') return [];
  const terms = wordsOf(pointer.subject);
  if (terms.size === 0) return [];
  const exchanges = await exchangesFor(context, target, { query: pointer.subject, dated: pointer.sentence });
  const sharedWith = (turns: Turn[]): number =>
    new Set(turns.flatMap(({ text }) => termsOf(text.slice(0, COMPARED_CHARACTERS))).filter((term) => terms.has(term)))
      .size;
  // "The book you recommended" may refer to the current chat.
  const here = sharedWith(target.transcript?.turns.slice(-MAX_EXAMINED) ?? []);
  const meant = exchanges.find(({ turns, similarity = 0 }) => {
    const shared = sharedWith(turns);
    return shared > here && (shared * 2 >= terms.size || shared >= (similarity >= MIN_SIMILARITY ? 1 : 3));
  });
  const item = meant && itemOf(meant, createMarker([...terms]), 'points-back');
  return item && !target.wasSent(item.id) ? [item] : [];
}
