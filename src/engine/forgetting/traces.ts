// Finds the other places where forgotten words still occur, and erases the words there too.
import { difference, groupBy, intersection, partition, sumBy, uniq, uniqBy } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Trace, Traces } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { runOf } from '../../search/keywords';
import { positionsIn, type TurnShard } from '../../search/turns/shard';
import { ITEM_TEXTS } from '../../text/block';
import { excerptOf, mergeRanges } from '../../text/excerpt';
import { hashPhrase } from '../../text/hashed-phrases';
import { blankRanges } from '../../text/letters';
import { finderOf, phraseKeyOf, type PhraseFinder } from '../../text/occurrences';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { commitTasksOf, sweepWordsAtCommit } from '../removal/commit-tasks';
import { forgetClaims, lineagesOf } from '../removal/remove';
import { undoAction } from '../removal/undo-action';
import { allowUndo } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { SENT_LOG, withoutForgottenWords, wordsOfClaim } from '../state/forgotten-words';
import type { State } from '../state/state';
import { WORDS } from '../state/tombstone-table';
import { afterAllSent } from './erase';
import { namedScopesIn, nameTraceId, renameScopes } from './names';

const MAX_LISTED = 100;
const EXCERPT_LENGTH = 120;

function chatsWithTerm(shard: TurnShard, term: string): string[] {
  const rows = [...shard.postings.rows.subarray(...runOf(shard.postings, term))];
  const places = rows.length > 0 ? positionsIn(shard) : [];
  return rows.map((row) => places[row]!.chat);
}

/** The chats that contain every word of a phrase, according to the index. Undefined if the index cannot answer. */
function chatsWithPhrase(shards: TurnShard[], phrase: string): string[] | undefined {
  const words = phraseKeyOf(phrase).match(/[\p{L}\p{N}'+#]+/gu) ?? [];
  // The index omits stop words, but "Will" is also a name. It normalises only Latin and Han text the way phrases are
  // normalised.
  const indexed = words.filter((word) => /^(?:[\w'+#]+|\p{sc=Han})$/u.test(word) && termsOf(word).length === 1);
  const matching = indexed.map((word) =>
    uniq([word, ...termsOf(word)].flatMap((term) => shards.flatMap((shard) => chatsWithTerm(shard, term)))),
  );
  return matching.length > 0 ? matching.reduce((a, b) => intersection(a, b)) : undefined;
}

/** The chats that may contain these phrases. Matches for the rarest phrase come first. */
async function candidateChats({ chats, graph, turnIndex }: State, phrases: string[]): Promise<string[]> {
  if (phrases.length === 0) return [];
  const [stored, shards, find] = [await chats.all(), await turnIndex.loadAll(), finderOf(phrases)];
  const byPhrase = phrases.map((phrase) => chatsWithPhrase(shards, phrase) ?? [...stored.keys()]);
  // Repairing the index would need disk space, so chats that it does not cover are read in full.
  const indexed = new Map(shards.flatMap((shard) => shard.chats));
  const hasOnlyClaims = ({ key, turnCount }: Chat): boolean => turnCount === 0 && graph.fromChat(key).length > 0;
  const others = [...stored.values()]
    .filter(
      (chat) =>
        !chat.isUnaccented ||
        hasOnlyClaims(chat) ||
        chat.turnCount !== indexed.get(chat.key) ||
        find(chat.title).length > 0,
    )
    .map(({ key }) => key);
  return uniq([...byPhrase.toSorted((a, b) => a.length - b.length).flat(), ...others]).filter((key) => stored.has(key));
}

/** If a chat's turns were removed, the context of its claims is the only text left. */
function textsIn({ graph }: State, { chat, turns }: Transcript): string[] {
  if (turns.length > 0) return [...turns.map(({ text }) => text), chat.title];
  return graph.fromChat(chat.key).flatMap(({ claim: { context } }) => [context?.about ?? '', context?.assistant ?? '']);
}

/** Grouped by memory id. */
function claimsWith({ graph }: State, find: PhraseFinder): [string, StoredClaim[]][] {
  const storedClaims = graph.claimIndex.all().filter(({ claim }) => find(wordsOfClaim(claim)).length > 0);
  return Object.entries(
    groupBy(storedClaims, ({ claim }) => `memory/${graph.memories.find(claim.id)?.id ?? claim.id}`),
  );
}

export async function findTraces(context: Context, { words }: RequestOf<'findTraces'>): Promise<Traces> {
  const [state, find] = [await context.state(), finderOf(words)];
  const notFound = new Map(words.map((word) => [word, finderOf([word])]));
  function traceOf(place: Pick<Trace, 'id' | 'kind' | 'title'>, texts: string[]): Trace[] {
    const matching = texts.filter((text) => find(text).length > 0);
    for (const [word, findOne] of notFound)
      if (matching.some((text) => findOne(text).length > 0)) notFound.delete(word);
    const [text] = matching;
    return text
      ? [{ ...place, count: matching.length, ...excerptOf(text, mergeRanges(find(text)), EXCERPT_LENGTH) }]
      : [];
  }

  const memories = claimsWith(state, find).flatMap(([id, storedClaims]) =>
    traceOf(
      { id, kind: 'memory' },
      storedClaims.map(({ claim }) => (find(claim.text).length > 0 ? claim.text : wordsOfClaim(claim))),
    ),
  );
  const chats: Trace[] = [];
  for (const id of await candidateChats(state, words)) {
    if (chats.length > MAX_LISTED) break;
    const transcript = await state.chats.get(id);
    if (transcript)
      chats.push(...traceOf({ id, kind: 'chat', title: transcript.chat.title }, textsIn(state, transcript)));
  }
  const lines = (await context.store.list('sent')).flatMap(([, { block }]) => block.match(ITEM_TEXTS) ?? []);
  const names = namedScopesIn(state.profile).flatMap(({ id, name }) =>
    traceOf({ id: nameTraceId(id), kind: 'name' }, [name]),
  );
  const lists = [memories, chats, names, traceOf({ id: SENT_LOG, kind: 'sent' }, lines)];
  const traces = lists.flatMap((list) => list.slice(0, MAX_LISTED));
  return {
    found: words.filter((word) => !notFound.has(word)),
    traces,
    memories: memories.length,
    hasMore: sumBy(lists, ({ length }) => length) > traces.length,
  };
}

/**
 * A memory whose text contains the words is forgotten. If only one claim's source quotation does, that claim is
 * removed.
 */
export async function forgetWords(
  change: Change,
  { words, spared, only }: RequestOf<'forgetWords'>,
): Promise<Undoable> {
  const { state } = change;
  const find = finderOf(words);
  const isChosen = (id: string): boolean => !spared.includes(id) && (only?.includes(id) ?? true);
  const [erased, kept] = partition(claimsWith(state, find), ([id]) => isChosen(id)).map((side) =>
    side.flatMap(([, storedClaims]) => storedClaims),
  ) as [StoredClaim[], StoredClaim[]];
  const transcripts: Transcript[] = [];
  for (const key of (await candidateChats(state, words)).filter(isChosen)) {
    const transcript = (await state.chats.get(key))!;
    if (textsIn(state, transcript).some((text) => find(text).length > 0)) transcripts.push(transcript);
  }

  // Use the latest stored time. Otherwise, with a clock that is behind, stored text would look newer than the
  // tombstone.
  const times = [...transcripts.map(({ chat }) => chat.updatedAt), ...erased.map(({ claim }) => claim.at)];
  const at = times.reduce((a, b) => Math.max(a, b), await afterAllSent(change));
  const idsOf = (storedClaims: StoredClaim[]): string[] => storedClaims.map(({ claim }) => claim.id);
  const places = only
    ? { only: [...only.filter(isChosen), ...idsOf(erased)] }
    : { spared: [...spared, ...idsOf(kept)] };
  for (const word of uniqBy(words, phraseKeyOf)) {
    const [phrase, findWord] = [hashPhrase(word), finderOf([word])];
    state.tombstones.add(WORDS, { at, phrase, ...places });
    for (const { chat, turns } of transcripts)
      for (const { id } of turns.filter(({ provisional, text }) => provisional && findWord(text).length > 0))
        commitTasksOf(change).forgotten.push({ chat: chat.key, turn: id, what: { phrase } });
  }

  const memoriesWithWords = erased
    .flatMap(({ claim }) => state.graph.memories.find(claim.id) ?? [])
    .filter(({ text }) => find(text).length > 0);
  forgetClaims(change, difference(uniq([...erased, ...lineagesOf(state, memoriesWithWords)]), kept));
  const spare = { type: 'spare', id: crypto.randomUUID(), at } as const;
  const losingSource = kept.filter(({ claim }) => claim.source && isChosen(claim.source.chat));
  for (const stored of losingSource) state.graph.update(stored, { actions: [...stored.actions, spare] });
  for (const transcript of transcripts) await change.saveChat(withoutForgottenWords(state, transcript));
  sweepWordsAtCommit(change);
  const names = namedScopesIn(state.profile).filter(
    ({ id, name }) => isChosen(nameTraceId(id)) && find(name).length > 0,
  );
  renameScopes(
    change,
    names.map((named) => ({ ...named, name: blankRanges(named.name, find(named.name)), isRenamed: true })),
  );
  return allowUndo(change, (undoing) => {
    undoAction(undoing, spare.id);
    renameScopes(undoing, names);
  });
}
