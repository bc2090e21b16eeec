import { omit, uniqBy } from 'es-toolkit';
import { isMemberCode } from '../../cipher/signature';
import { LIMITS } from '../../domain/limits';
import { memberCodeSchema, type Pack, type Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { PublishableRow } from '../../domain/protocol/sharing';
import { Refusal } from '../../domain/refusal';
import type { Scope } from '../../domain/scope';
import { isSensitiveMemory } from '../../text/sensitive';
import type { Context } from '../context';
import { mayMergeScopes } from '../state/scopes';
import { statusOf, type State } from '../state/state';
import { checkedHome, findShare, homeOf, ownKey, publishingKey, saveShare } from './shares';
import { signCharter, signPack } from './signing';
import { ownPackMemoryOf, toPackMemory } from './pack-memories';

interface Publishable {
  home: Scope;
  share?: Share;
  rows: (PublishableRow & { isOwn: boolean })[];
}

/** Lists what others have published in the space, and the user's own active memories that may be sent. */
function publishableFrom(state: State, from: Scope | string, now: number): Publishable {
  const { profile, graph } = state;
  const home = typeof from === 'string' ? homeOf(profile, from) : checkedHome(profile, from);
  const share = typeof from === 'string' ? findShare(profile, from) : undefined;
  if (share && !publishingKey(profile, share.charter))
    throw new Refusal('read-only', 'Only the owner and the editors of a shared space can change it.');
  const published = new Set(share?.statements);
  const rows = [...graph.memories.all].flatMap((memory) => {
    const isOwn = mayMergeScopes(profile, memory, home);
    const isOffered = isOwn
      ? memory.sending !== 'never' && !memory.proposedBy && statusOf(state, memory, now) === 'active'
      : memory.space === from;
    if (!isOffered) return [];
    // Use the original date, because confirming someone else's memory affects only this store.
    const row = isOwn ? ownPackMemoryOf(state, memory) : toPackMemory(memory.claims[0]!, memory.createdAt);
    return { ...row, isOwn, isPublished: published.has(row.id), sensitive: isSensitiveMemory(memory) };
  });
  const newFirst = rows.toSorted(
    (a, b) =>
      Number(a.isPublished) - Number(b.isPublished) || b.day.localeCompare(a.day) || Number(a.isOwn) - Number(b.isOwn),
  );
  return { home, share, rows: uniqBy(newFirst, ({ id }) => id) };
}

export const draftPack = async (context: Context, { from }: RequestOf<'draftPack'>): Promise<PublishableRow[]> =>
  publishableFrom(await context.state(), from, context.clock()).rows.map((row) => omit(row, ['isOwn']));

/** An id is a hash of the text, so only text that the user previewed can be published. */
function chosenFrom({ rows }: Publishable, chosen: Set<string>): Publishable['rows'] {
  if (chosen.size > LIMITS.packMemories) throw new Refusal('pack-too-large', 'A pack holds at most 10,000 memories.');
  const selected = rows.filter(({ id }) => chosen.has(id));
  if (selected.length < chosen.size) throw new Refusal('preview-outdated', 'A memory has changed since the preview.');
  return selected;
}

export function publishPack(
  context: Context,
  { from, name, editors, chosen }: RequestOf<'publishPack'>,
): Promise<Pack> {
  return context.change(async (change) => {
    const publishable = publishableFrom(change.state, from, change.now);
    const { home, share } = publishable;
    const selected = chosenFrom(publishable, new Set(chosen));
    for (const { code } of editors)
      if (!memberCodeSchema.safeParse(code).success || !(await isMemberCode(code)))
        throw new Refusal('bad-member-code', 'That is not a member code.');

    const key = share ? publishingKey(change.state.profile, share.charter)! : await ownKey(change);
    const { id = crypto.randomUUID(), edition = 0, owner = key.code } = share?.charter ?? {};
    const version =
      share && key.code !== owner
        ? { charter: share.charter, revision: share.revision + 1 }
        : { charter: await signCharter(key, { id, name, owner, editors, edition: edition + 1 }), revision: 0 };
    const statements = selected.map(({ text, kind, day, until }) => ({ text, kind, day, until }));
    const pack = await signPack(key, { ...version, statements });
    const own = selected.flatMap((row) => (row.isOwn ? row.id : []));
    saveShare(change, { ...version, statements: selected.map((row) => row.id), own }, home);
    return pack;
  });
}
