// Each claim is linked to its nearest earlier ones. Those depend on the set of claims alone, so when an older claim
// arrives late, the later claims that would have chosen it are linked again.
import { unionBy } from 'es-toolkit';
import { isListed, STATED, type Claim, type Entry, type Link } from '../../domain/claim';
import { isSame } from '../../reconcile/fold';
import { isRepetition, judge, NEIGHBOURS, wordsToJudge } from '../../reconcile/judge';
import { byMessageOrder } from '../../reconcile/order';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { arePooled } from '../state/scopes';
import type { Found } from '../state/shelf';
import type { State } from '../state/state';

type Nearness = Pick<Link, 'earlier' | 'similarity'>;

const nearestFirst = (a: Nearness, b: Nearness): number =>
  b.similarity - a.similarity || (a.earlier < b.earlier ? -1 : 1);

function wereMadeTogether({ source: a, at }: Claim, { source: b, at: otherAt }: Claim): boolean {
  if (!a || !b) return false;
  return (a.chat === b.chat && a.turn === b.turn) || (at === otherAt && isListed(a) && isListed(b));
}

/** Statements of one message or one list are about different things, or the user would not have made both. */
const mayRelate = ({ profile }: State, { claim: a }: Entry, { claim: b }: Entry): boolean =>
  a !== b &&
  arePooled(profile, a, b) &&
  !wereMadeTogether(a, b) &&
  !(a.reconciledIn && a.reconciledIn === b.reconciledIn);

const neighboursOf = (state: State, entry: Entry): Found[] =>
  state.ledger.shelf
    .similarTo(state.ledger.shelf.vectorOf(entry.claim.id)!, NEIGHBOURS.floor)
    .filter((found) => mayRelate(state, entry, found.entry));

function wouldChoose({ links, stale }: Entry, candidate: Nearness): boolean {
  if (!links || stale || links.some(({ earlier }) => earlier === candidate.earlier)) return false;
  return links.length < NEIGHBOURS.count || nearestFirst(candidate, links.at(-1)!) < 0;
}

/** A memory that the user has decided on keeps its claims together, whatever a new reader makes of them. */
function withSettledLinks({ ledger }: State, entry: Entry, links: Link[]): Link[] {
  if (!entry.links || !ledger.isDecided(entry)) return links;
  const memory = ledger.memories.find(entry.claim.id);
  const settled = entry.links.filter(
    ({ earlier, relation }) => isSame(relation) && ledger.memories.find(earlier) === memory,
  );
  return unionBy(settled, links, ({ earlier }) => earlier).toSorted(nearestFirst);
}

async function countFirstLinking(change: Change, { claim }: Entry, links: Link[]): Promise<void> {
  if (!claim.source || claim.confidence < STATED) return;
  const { ledger, chats } = change.state;
  const repeated = ledger.memories.find(links.find(({ relation }) => relation === 'duplicate')?.earlier ?? '');
  if (!repeated) return change.count('saved', claim.kind);
  const sent = (await chats.get(claim.source.chat))?.chat.sent.flatMap(({ claims }) => claims) ?? [];
  if (!repeated.claims.some(({ id, source }) => sent.includes(id) || source?.chat === claim.source?.chat))
    change.count('repeated', claim.kind);
}

export async function link(context: Context, entry: Entry): Promise<void> {
  const state = await context.state();
  const { ledger } = state;
  const { claim } = entry;
  const neighbours = neighboursOf(state, entry);
  const nearest = neighbours
    .filter((found) => byMessageOrder(found.entry.claim, claim) < 0)
    .map((found) => ({ earlier: found.entry.claim.id, similarity: found.score, other: found.entry.claim }))
    .toSorted(nearestFirst)
    .slice(0, NEIGHBOURS.count);
  const verdicts = entry.judgedBy === ledger.shelf.linkedBy ? entry.links : [];
  const known = new Map(verdicts?.map(({ earlier, relation }) => [earlier, relation]));
  const unsettled = nearest.filter(({ other }) => !known.has(other.id) && !isRepetition(other, claim));
  const pairs = unsettled.map(({ other }): [string, string] => [wordsToJudge(other), wordsToJudge(claim)]);
  const chances = pairs.length > 0 ? await context.model.relate(pairs) : [];
  const links = nearest.map((near): Link => {
    const { other, earlier, similarity } = near;
    const judged = chances[unsettled.indexOf(near)];
    return {
      earlier,
      similarity,
      relation: judged ? judge(other, claim, judged, similarity) : (known.get(earlier) ?? 'duplicate'),
    };
  });

  await context.change(async (change) => {
    const isCurrent = (other: Entry): boolean => change.state.ledger.shelf.get(other.claim.id) === other;
    if (
      !isCurrent(entry) ||
      !neighbours.every((found) => isCurrent(found.entry) && mayRelate(state, entry, found.entry))
    )
      return;
    if (!entry.links) await countFirstLinking(change, entry, links);
    ledger.relink(entry, { links: withSettledLinks(state, entry, links), stale: false, judgedBy: undefined });
    for (const { entry: other, score } of neighbours) {
      const isLater = byMessageOrder(other.claim, entry.claim) > 0;
      if (isLater && wouldChoose(other, { earlier: claim.id, similarity: score }))
        ledger.update(other, { stale: true });
    }
  });
}
