// The other places where forgotten words still occur: finding them, and erasing them there too.
import { groupBy, minBy, sumBy, uniq } from 'es-toolkit';
import type { Entry } from '../../domain/claim';
import type { RequestOf } from '../../domain/protocol';
import type { Trace, Traces } from '../../domain/protocol/forgetting';
import { runOf } from '../../search/keywords';
import { placesIn, type TurnShard } from '../../search/turns/shard';
import { ITEM_TEXTS } from '../../text/block';
import { excerptOf, joined } from '../../text/excerpt';
import { finderOf, keysOf, type Finder } from '../../text/occurrences';
import { isUnspaced, termsOf } from '../../text/terms';
import type { Context } from '../context';
import { discard, lineagesOf } from '../removal/remove';
import { blankSentLog } from '../removal/sent-log';
import type { Change } from '../state/change';
import { forgottenWordOf, SENT_LOG, withoutWords, wordsOfClaim } from '../state/forgotten-words';
import type { State } from '../state/state';

const MOST_LISTED = 100;
const EXCERPT_LENGTH = 120;

function chatsWithTerm(shard: TurnShard, term: string): string[] {
  const rows = [...shard.postings.rows.subarray(...runOf(shard.postings, term))];
  const places = rows.length > 0 ? placesIn(shard) : [];
  return rows.map((row) => places[row]!.chat);
}

/** The chats that may have these words, those with the rarest first. */
async function suspectsOf({ chats, turnIndex }: State, words: string[]): Promise<string[]> {
  const [stored, shards, find] = [await chats.all(), await turnIndex.whole(), finderOf(words)];
  const byKey = words.flatMap(keysOf).map((key) => {
    const terms = isUnspaced(key) || termsOf(key).length === 0 ? termsOf(key) : [key];
    const having = terms.map((term) => uniq(shards.flatMap((shard) => chatsWithTerm(shard, term))));
    // The index leaves out the commonest words, and "Will" is a name too.
    return minBy(having, ({ length }) => length) ?? [...stored.keys()];
  });
  const titled = [...stored.values()].filter(({ title }) => find(title).length > 0).map(({ key }) => key);
  // Mending the index would need room on the disk, so whatever it lacks is simply read.
  const indexed = new Map(shards.flatMap((shard) => shard.chats));
  const unindexed = [...stored.values()]
    .filter((chat) => chat.turnCount !== indexed.get(chat.key))
    .map(({ key }) => key);
  return uniq([...byKey.toSorted((a, b) => a.length - b.length).flat(), ...titled, ...unindexed]).filter((key) =>
    stored.has(key),
  );
}

/** By the id of their memory. */
function claimsWith({ ledger }: State, find: Finder): [string, Entry[]][] {
  const entries = ledger.shelf.all().filter(({ claim }) => find(wordsOfClaim(claim)).length > 0);
  return Object.entries(groupBy(entries, ({ claim }) => `memory/${ledger.memories.find(claim.id)?.id ?? claim.id}`));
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

  const memories = claimsWith(state, find).flatMap(([id, entries]) =>
    traceOf(
      { id, kind: 'memory' },
      entries.map(({ claim }) => (find(claim.text).length > 0 ? claim.text : wordsOfClaim(claim))),
    ),
  );
  const chats: Trace[] = [];
  for (const id of await suspectsOf(state, words)) {
    if (chats.length > MOST_LISTED) break;
    const { chat, turns = [] } = (await state.chats.get(id)) ?? {};
    chats.push(
      ...traceOf({ id, kind: 'chat', title: chat?.title }, [...turns.map(({ text }) => text), chat?.title ?? '']),
    );
  }
  const lines = (await context.store.list('sent')).flatMap(([, { block }]) => block.match(ITEM_TEXTS) ?? []);
  const lists = [memories, chats, traceOf({ id: SENT_LOG, kind: 'sent' }, lines)];
  const traces = lists.flatMap((list) => list.slice(0, MOST_LISTED));
  return {
    found: words.filter((word) => !unseen.has(word)),
    traces,
    hasMore: sumBy(lists, ({ length }) => length) > traces.length,
  };
}

/** A memory that says the words is forgotten; one that only quotes them loses that source. */
export async function forgetWords(change: Change, { words, spared }: RequestOf<'forgetWords'>): Promise<void> {
  const { state } = change;
  const find = finderOf(words);
  const claims = claimsWith(state, find);
  const entriesIn = (isSpared: boolean): Entry[] =>
    claims.filter(([id]) => spared.includes(id) === isSpared).flatMap(([, entries]) => entries);
  const [kept, going] = [entriesIn(true), entriesIn(false)];
  const keys = (await suspectsOf(state, words)).filter((key) => !spared.includes(key));

  // A clock that is behind must not make what is stored look like a fresh saying.
  const chats = await state.chats.all();
  const times = [...keys.map((key) => chats.get(key)!.updatedAt), ...going.map(({ claim }) => claim.at)];
  const [newestSent] = await change.store.list('sent', { lastFirst: true, limit: 1 });
  const at = times.reduce((a, b) => Math.max(a, b), Math.max(change.now, newestSent?.[1].at ?? 0));
  const places = [...spared, ...kept.map(({ claim }) => claim.id)];
  const added = uniq(words.flatMap(keysOf)).map((key) => forgottenWordOf(key, at, places));
  change.setProfile({ forgottenWords: [...(state.profile.forgottenWords ?? []), ...added] });

  const saying = going
    .flatMap(({ claim }) => state.ledger.memories.find(claim.id) ?? [])
    .filter(({ text }) => find(text).length > 0);
  const gone = uniq([...going, ...lineagesOf(state, saying)]).filter((entry) => !kept.includes(entry));
  await discard(change, gone);
  for (const key of keys) await change.saveChat(withoutWords(state, (await state.chats.get(key))!));
  await blankSentLog(change);
}
