import { difference, intersection, uniqBy } from 'es-toolkit';
import type { Action, Claim } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Pack, Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { PackPreview, StatementRow } from '../../domain/protocol/sharing';
import { Refusal } from '../../domain/refusal';
import { NO_OWNER } from '../../domain/scope';
import { withoutSecrets } from '../../text/secrets';
import type { Context } from '../context';
import { hasForgottenWord } from '../state/forgotten-words';
import type { State } from '../state/state';
import { tombstonesOnId } from '../state/tombstones';
import { checkedHome, findShare, homeOf, rowOf, saveShare, spaceOf } from './shares';
import { checkPack } from './signing';
import { claimOf, withId } from './statements';

interface Arrival {
  known?: Share;
  share: Share;
  added: StatementRow[];
}

async function arrivalOf(state: State, pack: Pack): Promise<Arrival> {
  const space = spaceOf(pack);
  const known = findShare(state.profile, space);
  await checkPack(pack, known);
  const rows = uniqBy(
    pack.statements.map((one) => withId({ ...one, text: withoutSecrets(one.text) })),
    ({ id }) => id,
  );
  const statements = rows.map(({ id }) => id);
  const own = new Set(intersection(statements, known?.own ?? []));
  const isNews = (claim: Claim): boolean =>
    !state.ledger.shelf.get(claim.id) &&
    tombstonesOnId(state, 'claim', claim.id).length === 0 &&
    !hasForgottenWord(state, claim);
  return {
    known,
    share: { charter: pack.charter, revision: pack.revision, statements, own: [...own] },
    added: rows.filter((row) => !own.has(row.id) && isNews(claimOf(row, { owner: NO_OWNER, space }))),
  };
}

export async function previewPack(context: Context, { pack }: RequestOf<'previewPack'>): Promise<PackPreview> {
  const state = await context.state();
  const { known, share, added } = await arrivalOf(state, pack);
  const { owner, editors } = pack.charter;
  return {
    ...rowOf(state.profile, share),
    isNew: !known,
    editor: pack.signer === owner ? undefined : editors.find(({ code }) => code === pack.signer)!.name,
    added,
    withdrawn: difference(known?.statements ?? [], share.statements).length,
  };
}

export function acceptPack(context: Context, { pack, home: wanted, declined }: RequestOf<'acceptPack'>): Promise<void> {
  return context.change(async (change) => {
    const { profile, ledger } = change.state;
    const space = spaceOf(pack);
    const { known, share, added } = await arrivalOf(change.state, pack);
    const home = known ? homeOf(profile, space) : checkedHome(profile, wanted);
    if (added.length > 0 && ledger.memories.all.size + added.length > LIMITS.memories)
      throw new Refusal('too-many-memories', 'The store holds at most 100,000 memories.');

    await saveShare(change, share, home);
    const never: Action = { type: 'sending', rule: 'never', id: crypto.randomUUID(), at: change.now };
    const unwanted = new Set(declined);
    for (const row of added)
      ledger.add({ claim: claimOf(row, { owner: home.owner, space }), actions: unwanted.has(row.id) ? [never] : [] });
  });
}
