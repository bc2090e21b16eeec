// Carries out a message's requests to forget or not to save, or asks the user about them.
import { difference } from 'es-toolkit';
import { speaksOfSelf } from '../../../distil/request-grammar';
import type { MemoryRequest } from '../../../distil/requests';
import type { Turn } from '../../../domain/chat';
import { MENTIONED, type StoredClaim } from '../../../domain/claim';
import { clientOfSite } from '../../../domain/client-names';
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
import { claimsFromTurn, sourceOf } from '../claims';
import { erase, withHistory } from './erase';
import { askUserToForget } from './from-clients';
import { hasRecord, hold, holdLateClaims, matchesOf, newRecord, saveRecord } from './records';
import { currentClaimOf, likeliest, settle } from './settle';
import { requestSubjectOf } from './subjects';

const PREVIEW_LENGTH = 300;

type EmbeddedRequest = MemoryRequest & { embedding?: Embedding };

/** Call this before the change, because a change must not wait for the model. */
export const embedRequests = ({ model }: Context, requests: MemoryRequest[]): Promise<EmbeddedRequest[]> =>
  Promise.all(
    requests.map(async (request) =>
      request.subject && request.certainty !== 'faint'
        ? { ...request, embedding: (await model.embed([request.subject], 'bulk'))[0] }
        : request,
    ),
  );

/** The message that makes a request, in its chat. */
export interface RequestingMessage {
  transcript: Transcript;
  turn: Turn;
}

const messagesBefore = ({ transcript: { turns }, turn }: RequestingMessage): Turn[] =>
  turns
    .slice(
      0,
      turns.findIndex(({ id }) => id === turn.id),
    )
    .filter(({ role }) => role === 'user');

const claimsFromMessages = ({ graph }: State, { transcript }: RequestingMessage, messages: Turn[]): StoredClaim[] =>
  messages.flatMap((message) => claimsFromTurn(graph, transcript.chat, message));

/** Whether a page may still be waiting for the request's result. */
const isAwaited = ({ now }: Change, { turn }: RequestingMessage): boolean => !turn.importedBy && now - turn.at <= HOUR;

function sayNoMatch(change: Change, asker: RequestingMessage): void {
  if (isAwaited(change, asker)) change.state.requestNotices.add(asker.transcript.chat.key, { type: 'no-match' });
}

function ask(
  change: Change,
  asker: RequestingMessage,
  request: MemoryRequest,
  claims: StoredClaim[] = [],
  record?: string,
): void {
  if (!isAwaited(change, asker)) return;
  const { state } = change;
  const { transcript, turn } = asker;
  const { type, reach, start, end } = request;
  const message = reach === 'last-message' ? messagesBefore(asker).at(-1) : reach === 'this-message' && turn;
  const meant = message ? [message] : claims.map((stored) => currentClaimOf(state, stored).claim);
  state.requestNotices.add(transcript.chat.key, {
    type: 'question',
    question: { turn: turn.id, type, reach, range: { start, end }, record },
    meant: meant.map(({ id, text }) => ({ id, text: shorten(text, PREVIEW_LENGTH) })),
  });
}

/** Carries out a request whose reach is a message or the chat. */
export function eraseMessages(
  change: Change,
  asker: RequestingMessage,
  { type, reach }: Pick<Question, 'type' | 'reach'>,
): Promise<void> {
  const { state } = change;
  const { transcript, turn } = asker;
  const [record, isLive] = [newRecord(change, transcript, turn), !turn.importedBy];
  const previous = messagesBefore(asker).slice(-1);
  const previousClaims = claimsFromMessages(state, asker, previous);
  if (reach === 'last-message' && type === 'forget' && previousClaims.length > 0)
    return erase(change, record, { reach: 'subject', claims: withHistory(state, previousClaims, turn.at), isLive });
  const messages = reach === 'chat' ? transcript.turns : reach === 'last-message' ? [...previous, turn] : [turn];
  return erase(change, record, { reach, claims: claimsFromMessages(state, asker, messages), messages, isLive });
}

/** Erases the request's own words, because they repeat what should be forgotten. */
export function blankRequest(change: Change, { transcript, turn }: RequestingMessage, range: Question['range']): void {
  if (!turn.withheld) forgetPassages(change, [sourceOf(transcript.chat, turn, range)]);
}

async function forgetSubject(change: Change, asker: RequestingMessage, request: EmbeddedRequest): Promise<void> {
  const { state } = change;
  const { transcript, turn } = asker;
  const blank = newRecord(change, transcript, turn);
  // In "forget where I live. I'm in Leeds now" the second sentence is new and must stay.
  const hasNewClaim =
    request.type === 'forget' &&
    claimsFromMessages(state, asker, [turn]).some(({ claim }) => claim.source!.start >= request.end);
  const record = {
    ...blank,
    at: hasNewClaim ? turn.at - 1 : turn.at,
    subject: requestSubjectOf(blank.id, request, request.embedding!),
  };
  const claimsOf = (found: { stored: StoredClaim }[]): StoredClaim[] => found.map(({ stored }) => stored);
  const matches = matchesOf(state, record, state.graph.claimIndex.all());
  // A page without timestamps cannot show that an earlier message is newer than the claims that it would erase.
  const isUndated = turn.provisional && transcript.turns.findLast(({ role }) => role === 'user')!.id !== turn.id;
  if (request.certainty !== 'sure' || isUndated) {
    const likely = likeliest(
      state,
      matches.filter(({ isClear }) => isClear || request.isPlain || request.isExplicit),
    );
    if (likely.length > 0) ask(change, asker, request, claimsOf(likely));
    else if (request.isPlain && !isUndated) sayNoMatch(change, asker);
    return;
  }
  // "What I said about it" means the previous message, if all its claims match and no claim matches clearly.
  const previousClaims = claimsFromMessages(state, asker, messagesBefore(asker).slice(-1));
  const meansLastMessage =
    request.isExplicit &&
    previousClaims.length > 0 &&
    !matches.some(({ isClear }) => isClear) &&
    difference(previousClaims, claimsOf(matches)).length === 0;
  if (meansLastMessage) {
    blankRequest(change, asker, request);
    return eraseMessages(change, asker, { type: 'forget', reach: 'last-message' });
  }
  // Without a match, erase the request's words only if they are about the user.
  if (matches.length > 0 || speaksOfSelf(request.subject)) blankRequest(change, asker, request);
  if (turn.importedBy) {
    // The import has not read its older chats yet, so only hold the matches for now.
    hold(state, record, claimsOf(matches.filter(({ isKept }) => !isKept)));
    return saveRecord(change, { ...record, isOpen: true });
  }
  const doubtful = await settle(change, record, true);
  if (doubtful?.length) ask(change, asker, request, doubtful, record.id);
  else if (doubtful) sayNoMatch(change, asker);
}

/** A bare "forget that" may mean "never mind", and "don't save that" may be about the code in the reply. */
function certaintyOf(state: State, asker: RequestingMessage, request: MemoryRequest): MemoryRequest['certainty'] {
  const [previous] = messagesBefore(asker).slice(-1);
  // In a first message there is nothing earlier to erase, and the reader has too little context, so plain words are enough.
  if (request.reach === 'chat') return request.isPlain && !previous ? 'sure' : request.certainty;
  if (request.reach !== 'last-message') return request.certainty;
  if (!previous?.text) return 'faint';
  if (request.isExplicit) return request.certainty;
  const claims = claimsFromMessages(state, asker, [previous]);
  if (claims.some(({ claim }) => claim.confidence > MENTIONED) || isSensitive(previous.text)) return request.certainty;
  return claims.length > 0 || request.type === 'do-not-save' ? 'unsure' : 'faint';
}

/** Call this after the turn's claims are stored. `turn` must be the turn from before this reading. */
export async function applyRequests(
  change: Change,
  key: string,
  turn: Turn,
  requests: EmbeddedRequest[],
): Promise<void> {
  const { state } = change;
  const transcript = (await state.chats.get(key))!;
  const asker = { transcript, turn };
  holdLateClaims(change, claimsFromMessages(state, asker, [turn]), Boolean(turn.readBy));
  // A request is carried out only once, even if a newer reader reads the message again.
  if (turn.readBy || requests.length === 0 || hasRecord(state, transcript, turn)) return;

  const judged = requests
    .filter(({ certainty }) => certainty !== 'faint')
    .map((request) => ({ ...request, certainty: certaintyOf(state, asker, request) }));
  const client = clientOfSite(transcript.chat.site);
  for (const request of judged.filter(({ reach }) => reach === 'subject')) {
    if (client) askUserToForget(change, { client, homes: [transcript.chat.space] }, request, request.embedding!);
    else await forgetSubject(change, asker, request);
  }
  // Of several requests about messages, the widest includes the others.
  const aboutMessages = (['chat', 'last-message', 'this-message'] as const).flatMap((reach) =>
    judged.filter((request) => request.reach === reach && request.certainty !== 'faint'),
  );
  const sure = aboutMessages.find(({ certainty }) => certainty === 'sure');
  // A client's prompt may erase messages of its own session, but not earlier versions of their claims.
  if (sure) await eraseMessages(change, asker, client ? { ...sure, type: 'do-not-save' } : sure);
  if (aboutMessages[0] && aboutMessages[0].reach !== sure?.reach) ask(change, asker, aboutMessages[0]);
}
