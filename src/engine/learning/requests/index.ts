// Carries out what a message asks of the memory, or asks the user about it.
import { difference } from 'es-toolkit';
import { speaksOfSelf } from '../../../distil/request-wording';
import type { Request } from '../../../distil/requests';
import type { Turn } from '../../../domain/chat';
import { MENTIONED, type StoredClaim } from '../../../domain/claim';
import { clientAt } from '../../../domain/client-names';
import type { Embedding } from '../../../domain/model';
import type { Question } from '../../../domain/protocol/chat-requests';
import { HOUR } from '../../../domain/time';
import { isSensitive } from '../../../text/sensitive';
import { shorten } from '../../../text/sentences';
import type { Context } from '../../context';
import { forgetPassages } from '../../removal/remove';
import type { Change } from '../../state/change';
import type { Transcript } from '../../state/chats';
import type { State } from '../../state/state';
import { entriesFrom, sourceOf } from '../claims';
import { erase, withHistory } from './erase';
import { askUserToForget } from './from-clients';
import { hasRecord, hold, holdLateClaims, matchesOf, newRecord, saveRecord } from './records';
import { currentOf, likeliest, settle } from './settle';
import { subjectOf } from './subjects';

const PREVIEW_LENGTH = 300;

type EmbeddedRequest = Request & { embedding?: Embedding };

/** A change never waits for the model, so this comes before it. */
export const embedRequests = ({ model }: Context, requests: Request[]): Promise<EmbeddedRequest[]> =>
  Promise.all(
    requests.map(async (request) =>
      request.subject && request.certainty !== 'faint'
        ? { ...request, embedding: (await model.embed([request.subject], 'bulk'))[0] }
        : request,
    ),
  );

/** The message that makes a request, in its chat. */
export interface Asker {
  transcript: Transcript;
  turn: Turn;
}

const messagesBefore = ({ transcript: { turns }, turn }: Asker): Turn[] =>
  turns
    .slice(
      0,
      turns.findIndex(({ id }) => id === turn.id),
    )
    .filter(({ role }) => role === 'user');

const taughtBy = ({ graph }: State, { transcript }: Asker, messages: Turn[]): StoredClaim[] =>
  messages.flatMap((message) => entriesFrom(graph, transcript.chat, message));

/** Whether a page may still be waiting to hear what became of the request. */
const isAwaited = ({ now }: Change, { turn }: Asker): boolean => !turn.importedBy && now - turn.at <= HOUR;

function sayNoMatch(change: Change, asker: Asker): void {
  if (isAwaited(change, asker)) change.state.requestNotes.add(asker.transcript.chat.key, { type: 'no-match' });
}

function ask(change: Change, asker: Asker, request: Request, storedClaims: StoredClaim[] = [], record?: string): void {
  if (!isAwaited(change, asker)) return;
  const { state } = change;
  const { transcript, turn } = asker;
  const { type, reach, start, end } = request;
  const message = reach === 'last-message' ? messagesBefore(asker).at(-1) : reach === 'this-message' && turn;
  const meant = message ? [message] : storedClaims.map((stored) => currentOf(state, stored).claim);
  state.requestNotes.add(transcript.chat.key, {
    type: 'question',
    question: { turn: turn.id, type, reach, range: { start, end }, record },
    meant: meant.map(({ id, text }) => ({ id, text: shorten(text, PREVIEW_LENGTH) })),
  });
}

/** For every reach but a subject. */
export function eraseMessages(
  change: Change,
  asker: Asker,
  { type, reach }: Pick<Question, 'type' | 'reach'>,
): Promise<void> {
  const { state } = change;
  const { transcript, turn } = asker;
  const [record, isLive] = [newRecord(change, transcript, turn), !turn.importedBy];
  const previous = messagesBefore(asker).slice(-1);
  const justSaid = taughtBy(state, asker, previous);
  if (reach === 'last-message' && type === 'forget' && justSaid.length > 0)
    return erase(change, record, { reach: 'subject', claims: withHistory(state, justSaid, turn.at), isLive });
  const messages = reach === 'chat' ? transcript.turns : reach === 'last-message' ? [...previous, turn] : [turn];
  return erase(change, record, { reach, claims: taughtBy(state, asker, messages), messages, isLive });
}

/** The request repeats what it wants gone. */
export function blankRequest(change: Change, { transcript, turn }: Asker, range: Question['range']): void {
  if (!turn.withheld) forgetPassages(change, [sourceOf(transcript.chat, turn, range)]);
}

async function forgetSubject(change: Change, asker: Asker, request: EmbeddedRequest): Promise<void> {
  const { state } = change;
  const { transcript, turn } = asker;
  const blank = newRecord(change, transcript, turn);
  // In "forget where I live. I'm in Leeds now" the rest of the message is said afresh.
  const goesOn =
    request.type === 'forget' && taughtBy(state, asker, [turn]).some(({ claim }) => claim.source!.start >= request.end);
  const record = {
    ...blank,
    at: goesOn ? turn.at - 1 : turn.at,
    subject: subjectOf(blank.id, request, request.embedding!),
  };
  const storedClaims = (found: { stored: StoredClaim }[]): StoredClaim[] => found.map(({ stored }) => stored);
  const matches = matchesOf(state, record, state.graph.claimIndex.all());
  // An old row of a page that gives no times may be older than what it would erase.
  const isUndated = turn.provisional && transcript.turns.findLast(({ role }) => role === 'user')!.id !== turn.id;
  if (request.certainty !== 'sure' || isUndated) {
    const likely = likeliest(
      state,
      matches.filter(({ isClear }) => isClear || request.isPlain || request.isExplicit),
    );
    if (likely.length > 0) ask(change, asker, request, storedClaims(likely));
    else if (request.isPlain && !isUndated) sayNoMatch(change, asker);
    return;
  }
  // "What I said about it" is the message before, if that taught nothing else and no other claim is clearly meant.
  const justSaid = taughtBy(state, asker, messagesBefore(asker).slice(-1));
  const meansLastMessage =
    request.isExplicit &&
    justSaid.length > 0 &&
    !matches.some(({ isClear }) => isClear) &&
    difference(justSaid, storedClaims(matches)).length === 0;
  if (meansLastMessage) {
    blankRequest(change, asker, request);
    return eraseMessages(change, asker, { type: 'forget', reach: 'last-message' });
  }
  // Without a match, only words about the user are worth taking out of the message.
  if (matches.length > 0 || speaksOfSelf(request.subject)) blankRequest(change, asker, request);
  if (turn.importedBy) {
    // Older chats of the import are still to be read.
    hold(state, record, storedClaims(matches.filter(({ isKept }) => !isKept)));
    return saveRecord(change, { ...record, isOpen: true });
  }
  const inQuestion = await settle(change, record, true);
  if (inQuestion?.length) ask(change, asker, request, inQuestion, record.id);
  else if (inQuestion) sayNoMatch(change, asker);
}

/** A bare "forget that" may mean "never mind", and "don't save that" may be about the code in the reply. */
function certaintyOf(state: State, asker: Asker, request: Request): Request['certainty'] {
  const [previous] = messagesBefore(asker).slice(-1);
  // Before a first message there is nothing to erase, and the reader needs more words to go on than the request.
  if (request.reach === 'chat') return request.isPlain && !previous ? 'sure' : request.certainty;
  if (request.reach !== 'last-message') return request.certainty;
  if (!previous?.text) return 'faint';
  if (request.isExplicit) return request.certainty;
  const taught = taughtBy(state, asker, [previous]);
  if (taught.some(({ claim }) => claim.confidence > MENTIONED) || isSensitive(previous.text)) return request.certainty;
  return taught.length > 0 || request.type === 'do-not-save' ? 'unsure' : 'faint';
}

/** Call it last, when the turn's claims are in place. `turn` is as it was before this reading. */
export async function applyRequests(
  change: Change,
  key: string,
  turn: Turn,
  requests: EmbeddedRequest[],
): Promise<void> {
  const { state } = change;
  const transcript = (await state.chats.get(key))!;
  const asker = { transcript, turn };
  holdLateClaims(change, taughtBy(state, asker, [turn]), Boolean(turn.readBy));
  // A request is acted on once. What a later reader makes of the message changes nothing.
  if (turn.readBy || requests.length === 0 || hasRecord(state, transcript, turn)) return;

  const judged = requests
    .filter(({ certainty }) => certainty !== 'faint')
    .map((request) => ({ ...request, certainty: certaintyOf(state, asker, request) }));
  const client = clientAt(transcript.chat.site);
  for (const request of judged.filter(({ reach }) => reach === 'subject')) {
    if (client) askUserToForget(change, { client, homes: [transcript.chat.space] }, request, request.embedding!);
    else await forgetSubject(change, asker, request);
  }
  // Of several requests about messages, the widest holds the others.
  const aboutMessages = (['chat', 'last-message', 'this-message'] as const).flatMap((reach) =>
    judged.filter((request) => request.reach === reach && request.certainty !== 'faint'),
  );
  const sure = aboutMessages.find(({ certainty }) => certainty === 'sure');
  // A client's prompt may take back its own session's messages, and not the earlier versions of what they taught.
  if (sure) await eraseMessages(change, asker, client ? { ...sure, type: 'do-not-save' } : sure);
  if (aboutMessages[0] && aboutMessages[0].reach !== sure?.reach) ask(change, asker, aboutMessages[0]);
}
