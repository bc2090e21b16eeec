import { withTimeout } from 'es-toolkit';
import { mayBeRequest } from '../../distil/requests';
import { namesTheUser } from '../../distil/word-checks';
import type { Memory } from '../../domain/memory';
import type { Embedding, View } from '../../domain/model';
import type { Replies, RequestOf } from '../../domain/protocol';
import type { MissedMemory, RecallResult, RecallReason } from '../../domain/recall';
import { defaultAccount, PERSONAL } from '../../domain/scope';
import { choose, type Candidates } from '../../recall/choose';
import { coreOf } from '../../recall/core';
import { gate } from '../../recall/gate';
import { recallQueryOf, type RecallQuery } from '../../recall/query';
import { renderBlock, splitBlock } from '../../text/block';
import type { Context } from '../context';
import type { Transcript } from '../state/chats';
import { pageStateOf } from '../state/page-state';
import { RecallTarget, targetAt, inputFor } from './recall-target';
import { findCandidates } from './candidates';
import { markIfFromOtherSite } from './cross-site';
import { withReminders } from './reminders';
import { memoriesInView } from './views';

const TRIAL_PATIENCE_MS = 30_000;

/** `embeddings` is absent if the model did not answer in time. */
interface ReadDraft {
  request: RecallQuery;
  embeddings?: Embedding[];
}

interface RecallOptions {
  isFirst: boolean;
  /** Set when a client asks for a view. Otherwise the model decides from the draft. */
  view?: View;
}

export async function readDraft(
  { model }: Context,
  message: string,
  transcript: Transcript | undefined,
  patienceMs: number,
): Promise<ReadDraft> {
  const request = recallQueryOf(message, transcript?.turns ?? []);
  if (!message) return { request };
  const texts = request.asked ? [request.text, request.asked] : [request.text];
  return {
    request,
    embeddings: await withTimeout(() => model.embed(texts, 'live'), patienceMs).catch(() => undefined),
  };
}

function viewAskedBy({ request, embeddings }: ReadDraft): View | undefined {
  const view = request.isPleasantry ? undefined : embeddings?.[0]!.view;
  // The profile reveals a lot, so the draft must also refer to the user.
  return view === 'profile' && !namesTheUser(request.words) ? undefined : view;
}

export function chooseFor(
  target: RecallTarget,
  draft: ReadDraft,
  { isFirst, view: type = viewAskedBy(draft) }: RecallOptions,
  now: number,
): ReturnType<typeof choose> {
  const { graph } = target.state;
  const { request, embeddings } = draft;
  const gatedBy = (words: string, index: number): Candidates['gated'] =>
    gate(findCandidates(target, words, embeddings?.[index]));
  const gated = [
    ...(request.isPleasantry ? [] : gatedBy(request.words, 0)).map((one) =>
      target.saidHere(one.memory) ? { ...one, why: { type: 'reminder' } as const } : one,
    ),
    ...(request.asked ? gatedBy(request.asked, 1).map((one) => ({ ...one, why: { type: 'asked' } as const })) : []),
  ];
  const given: [Memory, RecallReason][] = isFirst
    ? coreOf([...graph.memories.possibleCore].filter((memory) => target.shouldGet(memory)))
    : target.corrections().map((memory) => [memory, { type: 'correction' }]);
  const memories = type ? memoriesInView(type, target, request.words, gated, now) : [];
  return choose({
    ...inputFor(target, request.words, now),
    given,
    gated,
    view: type && memories.length > 0 ? { type, memories } : undefined,
    amendmentsOf: (memory) => target.amendmentsOf(memory),
  });
}

async function recallFor(
  context: Context,
  target: RecallTarget,
  { text, isFirst, patienceMs }: { text: string; isFirst: boolean; patienceMs: number },
): Promise<RecallResult & { missed: MissedMemory[] }> {
  const message = splitBlock(text).typed;
  if (target.state.graph.memories.all.size === 0 || !message.trim()) return { items: [], missed: [], partial: false };
  const draft = await readDraft(context, message, target.transcript, patienceMs);
  return { ...chooseFor(target, draft, { isFirst }, context.clock()), partial: !draft.embeddings };
}

/** What would help this draft in this chat. It changes nothing. */
export async function recall(
  context: Context,
  { place, draft, patienceMs }: RequestOf<'recall'>,
): Promise<RecallResult> {
  const started = performance.now();
  const state = await context.state();
  const now = context.clock();
  const target = await targetAt(state, place, now);
  if (!pageStateOf(state, now, target.transcript?.chat).recalling || state.profile.settings.mode === 'off')
    return { items: [], partial: false };
  if (mayBeRequest(splitBlock(draft).typed)) return { items: [], partial: false };
  const patienceLeft = Math.max(0, patienceMs - (performance.now() - started));
  const { items, partial } = await recallFor(context, target, {
    text: draft,
    isFirst: !place.chatId,
    patienceMs: patienceLeft,
  });
  const marked = items.map((item) => markIfFromOtherSite(state, place.site, item));
  return { items: withReminders(target, splitBlock(draft).typed, marked), partial };
}

/** What would go with the first message of a new chat, and what was almost included. */
export async function tryMessage(
  context: Context,
  { draft, owner, space = PERSONAL }: RequestOf<'tryMessage'>,
): Promise<Replies['tryMessage']> {
  const state = await context.state();
  const target = new RecallTarget(state, { owner: owner ?? defaultAccount(state.profile), space }, context.clock());
  const { items, missed } = await recallFor(context, target, {
    text: draft,
    isFirst: true,
    patienceMs: TRIAL_PATIENCE_MS,
  });
  return { items, missed, block: renderBlock(items, draft) };
}
