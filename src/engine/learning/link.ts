// Each claim is linked to its nearest earlier ones. Those depend on the set of claims alone, so when an older claim
// arrives late, the later claims that would have chosen it are linked again.
import { unionBy } from 'es-toolkit';
import { isFromList, STATED, type Claim, type StoredClaim, type Link } from '../../domain/claim';
import { isSame } from '../../reconcile/build-memories';
import { isRepetition, judge, wordsToJudge } from '../../reconcile/judge';
import { maxNearnessAt, nearnessOf, NEIGHBOURS } from '../../reconcile/nearness';
import { byMessageOrder } from '../../reconcile/order';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { mayMergeScopes } from '../state/scopes';
import type { ScoredClaim } from '../state/claim-index';
import type { State } from '../state/state';

type Nearness = Pick<Link, 'earlier' | 'similarity'>;

const nearestFirst = (a: Nearness, b: Nearness): number =>
  b.similarity - a.similarity || (a.earlier < b.earlier ? -1 : 1);

function wereMadeTogether({ source: a, at }: Claim, { source: b, at: otherAt }: Claim): boolean {
  if (!a || !b) return false;
  return (a.chat === b.chat && a.turn === b.turn) || (at === otherAt && isFromList(a) && isFromList(b));
}

/** Claims from one message or one list are about different things, or the user would not have written both. */
const mayRelate = ({ profile }: State, { claim: a }: StoredClaim, { claim: b }: StoredClaim): boolean =>
  a !== b &&
  mayMergeScopes(profile, a, b) &&
  !wereMadeTogether(a, b) &&
  !(a.reconciledIn && a.reconciledIn === b.reconciledIn);

const neighboursOf = (state: State, stored: StoredClaim): ScoredClaim[] =>
  state.graph.claimIndex
    .similarTo(state.graph.claimIndex.vectorOf(stored.claim.id)!, NEIGHBOURS.minSimilarity)
    .filter((found) => mayRelate(state, stored, found.stored));

/** The nearness of `earlier` if it belongs among `chosen`, which are the nearest to `later` so far. */
function placeAmong(chosen: Nearness[], earlier: Claim, later: Claim, similarity: number): Nearness | undefined {
  const last = chosen.length < NEIGHBOURS.count ? undefined : chosen.at(-1);
  if (last && maxNearnessAt(similarity) < last.similarity) return undefined;
  const near = { earlier: earlier.id, similarity: nearnessOf(earlier, later, similarity) };
  return near.similarity >= NEIGHBOURS.minNearness && (!last || nearestFirst(near, last) < 0) ? near : undefined;
}

function nearestEarlier(claim: Claim, neighbours: ScoredClaim[]): (Nearness & ScoredClaim)[] {
  let nearest: (Nearness & ScoredClaim)[] = [];
  const earlier = neighbours.filter(({ stored }) => byMessageOrder(stored.claim, claim) < 0);
  for (const found of earlier.toSorted((a, b) => b.score - a.score)) {
    const near = placeAmong(nearest, found.stored.claim, claim, found.score);
    if (near) nearest = [...nearest, { ...found, ...near }].toSorted(nearestFirst).slice(0, NEIGHBOURS.count);
  }
  return nearest;
}

function wouldChoose({ stored: { claim: later, links, stale }, score }: ScoredClaim, claim: Claim): boolean {
  if (!links || stale || byMessageOrder(later, claim) <= 0) return false;
  return !links.some(({ earlier }) => earlier === claim.id) && placeAmong(links, claim, later, score) !== undefined;
}

/** The reader never marks a typed instruction as standing, but its topic shows it. */
const asJudged = ({ claim, topic }: StoredClaim): Claim =>
  topic === 'answer-style' ? { ...claim, standing: true } : claim;

/** A memory that the user has decided on keeps its claims together, whatever a new reader makes of them. */
function withSettledLinks({ graph }: State, stored: StoredClaim, links: Link[]): Link[] {
  if (!stored.links || !graph.isDecided(stored)) return links;
  const memory = graph.memories.find(stored.claim.id);
  const settled = stored.links.filter(
    ({ earlier, relation }) => isSame(relation) && graph.memories.find(earlier) === memory,
  );
  return unionBy(settled, links, ({ earlier }) => earlier).toSorted(nearestFirst);
}

async function countFirstLinking(change: Change, { claim }: StoredClaim, links: Link[]): Promise<void> {
  if (!claim.source || claim.confidence < STATED) return;
  const { graph, chats } = change.state;
  const duplicates = links.flatMap(({ relation, earlier }) => (relation === 'duplicate' ? earlier : []));
  if (duplicates.length === 0) return change.count('saved', claim.kind);
  // Rebuilding memories for every claim would be slow where many are alike. A sent memory has been built already.
  const repeated = [
    ...duplicates.map((id) => graph.claimIndex.get(id)!.claim),
    ...graph.lastMergedWith(duplicates[0]!),
  ];
  const sent = new Set((await chats.get(claim.source.chat))?.chat.sent.flatMap(({ claims }) => claims));
  if (!repeated.some(({ id, source }) => sent.has(id) || source?.chat === claim.source?.chat))
    change.count('repeated', claim.kind);
}

/** Finds a claim's links, and returns a function that stores them. */
async function findLinks(context: Context, stored: StoredClaim): Promise<(change: Change) => Promise<void>> {
  const state = await context.state();
  const { graph } = state;
  const { claim } = stored;
  const neighbours = neighboursOf(state, stored);
  const nearest = nearestEarlier(claim, neighbours).map((near) => ({ ...near, other: near.stored.claim }));
  const verdicts = stored.judgedBy === graph.claimIndex.linkedBy ? stored.links : [];
  const known = new Map(verdicts?.map(({ earlier, relation }) => [earlier, relation]));
  const unsettled = nearest.filter(({ other }) => !known.has(other.id) && !isRepetition(other, claim));
  const pairs = unsettled.map(({ other }): [string, string] => [wordsToJudge(other), wordsToJudge(claim)]);
  const chances = pairs.length > 0 ? await context.model.relate(pairs) : [];
  const links = nearest.map((near): Link => {
    const { earlier, similarity, score } = near;
    const judged = chances[unsettled.indexOf(near)];
    return {
      earlier,
      similarity,
      relation: judged
        ? judge(asJudged(near.stored), asJudged(stored), judged, score)
        : (known.get(earlier) ?? 'duplicate'),
    };
  });

  return async (change) => {
    const isCurrent = (other: StoredClaim): boolean => change.state.graph.claimIndex.get(other.claim.id) === other;
    if (
      !isCurrent(stored) ||
      !neighbours.every((found) => isCurrent(found.stored) && mayRelate(state, stored, found.stored))
    )
      return;
    if (!stored.links) await countFirstLinking(change, stored, links);
    graph.relink(stored, { links: withSettledLinks(state, stored, links), stale: false, judgedBy: undefined });
    for (const found of neighbours) if (wouldChoose(found, stored.claim)) graph.update(found.stored, { stale: true });
  };
}

/** Claims can be linked together, because each one's neighbours do not depend on the others' links. */
export async function link(context: Context, claims: StoredClaim[]): Promise<void> {
  const saves = await Promise.all(claims.map((stored) => findLinks(context, stored)));
  await context.change(async (change) => {
    for (const save of saves) await save(change);
  });
}
