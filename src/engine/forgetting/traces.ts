// The other places where forgotten words still occur: finding them, and erasing them there too.
import { difference, groupBy, intersection, partition, sumBy, uniq, uniqBy } from 'es-toolkit';
import type { Chat } from '../../domain/chat';
import type { StoredClaim } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Trace, Traces } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { runOf } from '../../search/keywords';
import { placesIn, type TurnShard } from '../../search/turns/shard';
import { ITEM_TEXTS } from '../../text/block';
import { excerptOf, joined } from '../../text/excerpt';
import { hashPhrase } from '../../text/hashed-phrases';
import { blankRanges } from '../../text/letters';
import { finderOf, phraseKeyOf, type Finder } from '../../text/occurrences';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { sweepWordsAtCommit } from '../removal/pending';
import { forgetClaims, lineagesOf } from '../removal/remove';
import { undoAction } from '../removal/undo-action';
import { allowUndo } from '../removal/undo-copies';
import type { Change } from '../state/change';
import type { Transcript } from '../state/chats';
import { SENT_LOG, withoutWords, wordsOfClaim } from '../state/forgotten-words';
import type { State } from '../state/state';
import { WORDS } from '../state/tombstone-table';
import { afterAllSent } from './erase';
import { namedIn, nameTrace, rename } from './names';

const MOST_LISTED = 100;
const EXCERPT_LENGTH = 120;

function chatsWithTerm(shard: TurnShard, term: string): string[] {
  const rows = [...shard.postings.rows.subarray(...runOf(shard.postings, term))];
  const places = rows.length > 0 ? placesIn(shard) : [];
  return rows.map((row) => places[row]!.chat);
}

/** The chats that have every word of a phrase, by the index. Nothing if the index cannot tell. */
function chatsWithPhrase(shards: TurnShard[], phrase: string): string[] | undefined {
  const words = phraseKeyOf(phrase).match(/[\p{L}\p{N}'+#]+/gu) ?? [];
  // The index leaves out the commonest words, and "Will" is a name too. It folds no other script as phrases are folded.
  const indexed = words.filter((word) => /^(?:[\w'+#]+|\p{sc=Han})$/u.test(word) && termsOf(word).length === 1);
  const having = indexed.map((word) =>
    uniq([word, ...termsOf(word)].flatMap((term) => shards.flatMap((shard) => chatsWithTerm(shard, term)))),
  );
  return having.length > 0 ? having.reduce((a, b) => intersection(a, b)) : undefined;
}

/** The chats that may have these phrases, those with the rarest first. */
async function suspectsOf({ chats, graph, turnIndex }: State, phrases: string[]): Promise<string[]> {
  if (phrases.length === 0) return [];
  const [stored, shards, find] = [await chats.all(), await turnIndex.whole(), finderOf(phrases)];
  const byPhrase = phrases.map((phrase) => chatsWithPhrase(shards, phrase) ?? [...stored.keys()]);
  // Mending the index would need room on the disk, so whatever it lacks is simply read.
  const indexed = new Map(shards.flatMap((shard) => shard.chats));
  const isTaughtOnly = ({ key, turnCount }: Chat): boolean => turnCount === 0 && graph.fromChat(key).length > 0;
  const others = [...stored.values()]
    .filter(
      (chat) =>
        !chat.isUnaccented ||
        isTaughtOnly(chat) ||
        chat.turnCount !== indexed.get(chat.key) ||
        find(chat.title).length > 0,
    )
    .map(({ key }) => key);
  return uniq([...byPhrase.toSorted((a, b) => a.length - b.length).flat(), ...others]).filter((key) => stored.has(key));
}

/** Of a chat whose turns were removed, what its memories quote as their context is left. */
function textsIn({ graph }: State, { chat, turns }: Transcript): string[] {
  if (turns.length > 0) return [...turns.map(({ text }) => text), chat.title];
  return graph.fromChat(chat.key).flatMap(({ claim: { context } }) => [context?.about ?? '', context?.assistant ?? '']);
}

/** By the id of their memory. */
function claimsWith({ graph }: State, find: Finder): [string, StoredClaim[]][] {
  const storedClaims = graph.claimIndex.all().filter(({ claim }) => find(wordsOfClaim(claim)).length > 0);
  return Object.entries(
    groupBy(storedClaims, ({ claim }) => `memory/${graph.memories.find(claim.id)?.id ?? claim.id}`),
  );
}

export async function findTraces(context: Context, { words }: RequestOf<'findTraces'>): Promise<Traces> {
  const [state, find] = [await context.state(), finderOf(words)];
  const unseen = new Map(words.map((word) => [word, finderOf([word])]));
  function traceOf(place: Pick<Trace, 'id' | 'kind' | 'title'>, texts: string[]): Trace[] {
    const having = texts.filter((text) => find(text).length > 0);
    for (const [word, findOne] of unseen) if (having.some((text) => findOne(text).length > 0)) unseen.delete(word);
    const [text] = having;
    return text ? [{ ...place, count: having.length, ...excerptOf(text, joined(find(text)), EXCERPT_LENGTH) }] : [];
  }

  const memories = claimsWith(state, find).flatMap(([id, storedClaims]) =>
    traceOf(
      { id, kind: 'memory' },
      storedClaims.map(({ claim }) => (find(claim.text).length > 0 ? claim.text : wordsOfClaim(claim))),
    ),
  );
  const chats: Trace[] = [];
  for (const id of await suspectsOf(state, words)) {
    if (chats.length > MOST_LISTED) break;
    const transcript = await state.chats.get(id);
    if (transcript)
      chats.push(...traceOf({ id, kind: 'chat', title: transcript.chat.title }, textsIn(state, transcript)));
  }
  const lines = (await context.store.list('sent')).flatMap(([, { block }]) => block.match(ITEM_TEXTS) ?? []);
  const names = namedIn(state.profile).flatMap(({ id, name }) => traceOf({ id: nameTrace(id), kind: 'name' }, [name]));
  const lists = [memories, chats, names, traceOf({ id: SENT_LOG, kind: 'sent' }, lines)];
  const traces = lists.flatMap((list) => list.slice(0, MOST_LISTED));
  return {
    found: words.filter((word) => !unseen.has(word)),
    traces,
    memories: memories.length,
    hasMore: sumBy(lists, ({ length }) => length) > traces.length,
  };
}

/** A memory that says the words is forgotten; one that only quotes them loses that source. */
export async function forgetWords(
  change: Change,
  { words, spared, only }: RequestOf<'forgetWords'>,
): Promise<Undoable> {
  const { state } = change;
  const find = finderOf(words);
  const isChosen = (id: string): boolean => !spared.includes(id) && (only?.includes(id) ?? true);
  const [going, kept] = partition(claimsWith(state, find), ([id]) => isChosen(id)).map((side) =>
    side.flatMap(([, storedClaims]) => storedClaims),
  ) as [StoredClaim[], StoredClaim[]];
  const transcripts: Transcript[] = [];
  for (const key of (await suspectsOf(state, words)).filter(isChosen)) {
    const transcript = (await state.chats.get(key))!;
    if (textsIn(state, transcript).some((text) => find(text).length > 0)) transcripts.push(transcript);
  }

  // A clock that is behind must not make what is stored look like a fresh saying.
  const times = [...transcripts.map(({ chat }) => chat.updatedAt), ...going.map(({ claim }) => claim.at)];
  const at = times.reduce((a, b) => Math.max(a, b), await afterAllSent(change));
  const idsOf = (storedClaims: StoredClaim[]): string[] => storedClaims.map(({ claim }) => claim.id);
  const places = only ? { only: [...only.filter(isChosen), ...idsOf(going)] } : { spared: [...spared, ...idsOf(kept)] };
  for (const word of uniqBy(words, phraseKeyOf))
    state.tombstones.add(WORDS, { at, phrase: hashPhrase(word), ...places });

  const saying = going
    .flatMap(({ claim }) => state.graph.memories.find(claim.id) ?? [])
    .filter(({ text }) => find(text).length > 0);
  forgetClaims(change, difference(uniq([...going, ...lineagesOf(state, saying)]), kept));
  const spare = { type: 'spare', id: crypto.randomUUID(), at } as const;
  const losingSource = kept.filter(({ claim }) => claim.source && isChosen(claim.source.chat));
  for (const stored of losingSource) state.graph.update(stored, { actions: [...stored.actions, spare] });
  for (const transcript of transcripts) await change.saveChat(withoutWords(state, transcript));
  sweepWordsAtCommit(change);
  const names = namedIn(state.profile).filter(({ id, name }) => isChosen(nameTrace(id)) && find(name).length > 0);
  rename(
    change,
    names.map((named) => ({ ...named, name: blankRanges(named.name, find(named.name)), isRenamed: true })),
  );
  return allowUndo(change, (undoing) => {
    undoAction(undoing, spare.id);
    rename(undoing, names);
  });
}
