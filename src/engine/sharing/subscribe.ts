import { groupBy, intersection, maxBy, uniqBy } from 'es-toolkit';
import type { Action, Claim } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Pack, Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { PackPreview, PackMemoryRow } from '../../domain/protocol/sharing';
import { Refusal } from '../../domain/refusal';
import { defaultAccount, isShared, PERSONAL, UNSORTED, type Scope } from '../../domain/scope';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import { hasForgottenWord } from '../state/forgotten-words';
import { mayMergeScopes } from '../state/scopes';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { publishedIn, publishedFormsOf } from './published';
import { checkedHome, findShare, homeOf, publishingKey, shareRowOf, saveShare, spaceIdOf } from './shares';
import { checkPack } from './signing';
import { claimOf, withId } from './pack-memories';

interface IncomingPack {
  known?: Share;
  share: Share;
  home: Scope;
  added: PackMemoryRow[];
}

/** Finds which of these pack memories are the user's own, and the space of each. */
function findOwnMemories(state: State, memoryIds: Set<string>): (Scope & { id: string })[] {
  return [...state.graph.memories.all]
    .filter(({ space }) => !isShared(space) && space !== UNSORTED)
    .flatMap((memory) =>
      publishedFormsOf(state, memory).map(({ id }) => ({ id, owner: memory.owner, space: memory.space })),
    )
    .filter(({ id }) => memoryIds.has(id));
}

function likeliestHome({ profile }: State, own: Scope[]): Scope {
  const bySpace = Object.values(groupBy(own, ({ owner, space }) => `${owner}/${space}`));
  return maxBy(bySpace, ({ length }) => length)?.[0] ?? { owner: defaultAccount(profile), space: PERSONAL };
}

async function readIncomingPack(state: State, pack: Pack, wanted?: Scope): Promise<IncomingPack> {
  const { profile } = state;
  const space = spaceIdOf(pack);
  const known = findShare(profile, space);
  await checkPack(pack, known);
  const rows = uniqBy(
    pack.statements.map((one) => withId({ ...one, text: withoutSecrets(one.text) })),
    ({ id }) => id,
  );
  const memoryIds = rows.map(({ id }) => id);
  // An owner or editor who rejoins after leaving still has the memories that they published.
  const kept = !known && publishingKey(profile, pack.charter) ? findOwnMemories(state, new Set(memoryIds)) : [];
  const home = known ? homeOf(profile, space) : checkedHome(profile, wanted ?? likeliestHome(state, kept));
  const ownIds = known?.own ?? kept.filter((one) => mayMergeScopes(profile, one, home)).map(({ id }) => id);
  const own = new Set(intersection(memoryIds, ownIds));
  const isNewClaim = (claim: Claim): boolean =>
    !state.graph.claimIndex.get(claim.id) &&
    tombstonesOnId(state, 'claim', claim.id).length === 0 &&
    !hasForgottenWord(state, claim);
  return {
    known,
    home,
    share: { charter: pack.charter, revision: pack.revision, statements: memoryIds, own: [...own] },
    added: rows.filter((row) => !own.has(row.id) && isNewClaim(claimOf(row, { owner: home.owner, space }))),
  };
}

export async function previewPack(
  context: Context,
  { pack, home: wanted }: RequestOf<'previewPack'>,
): Promise<PackPreview> {
  const state = await context.state();
  const { known, share, home, added } = await readIncomingPack(state, pack, wanted);
  const staying = new Set(share.statements);
  const { owner, editors } = pack.charter;
  return {
    ...shareRowOf(state.profile, share),
    isNew: !known,
    editor: pack.signer === owner ? undefined : editors.find(({ code }) => code === pack.signer)!.name,
    added,
    withdrawn: known ? publishedIn(state, known).filter(({ id }) => !staying.has(id)) : [],
    home,
  };
}

export function acceptPack(context: Context, { pack, home: wanted, declined }: RequestOf<'acceptPack'>): Promise<void> {
  return context.change(async (change) => {
    const { graph } = change.state;
    const space = spaceIdOf(pack);
    const { share, home, added } = await readIncomingPack(change.state, pack, wanted);
    if (added.length > 0 && graph.memories.countWithoutMentions + added.length > LIMITS.memories)
      throw new Refusal('too-many-memories', 'The store holds at most 100,000 memories.');

    saveShare(change, share, home);
    const never: Action = { type: 'sending', rule: 'never', id: crypto.randomUUID(), at: change.now };
    const unwanted = new Set(declined);
    for (const row of added)
      graph.add({ claim: claimOf(row, { owner: home.owner, space }), actions: unwanted.has(row.id) ? [never] : [] });
  });
}
