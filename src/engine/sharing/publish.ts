import { omit, uniqBy } from 'es-toolkit';
import { isMemberCode } from '../../cipher/signature';
import { LIMITS } from '../../domain/limits';
import { memberCodeSchema, type Pack, type Share } from '../../domain/pack';
import type { RequestOf } from '../../domain/protocol';
import type { DraftRow } from '../../domain/protocol/sharing';
import { Refusal } from '../../domain/refusal';
import type { Scope } from '../../domain/scope';
import type { Context } from '../context';
import { arePooled } from '../state/scopes';
import { statusOf, type State } from '../state/state';
import { checkedHome, findShare, homeOf, ownKey, publishingKey, saveShare } from './shares';
import { signCharter, signPack } from './signing';
import { ownStatementOf, statementOf } from './statements';

interface Draft {
  home: Scope;
  share?: Share;
  rows: (DraftRow & { isOwn: boolean })[];
}

/** What others have put in the space, and the user's own memories that are in use and may be sent. */
function draftFrom(state: State, from: Scope | string, now: number): Draft {
  const { profile, graph } = state;
  const home = typeof from === 'string' ? homeOf(profile, from) : checkedHome(profile, from);
  const share = typeof from === 'string' ? findShare(profile, from) : undefined;
  if (share && !publishingKey(profile, share.charter))
    throw new Refusal('read-only', 'Only the owner and the editors of a shared space can change it.');
  const published = new Set(share?.statements);
  const rows = [...graph.memories.all].flatMap((memory) => {
    const isOwn = arePooled(profile, memory, home);
    const isOffered = isOwn
      ? memory.sending !== 'never' && !memory.proposedBy && statusOf(state, memory, now) === 'active'
      : memory.space === from;
    if (!isOffered) return [];
    // The user's confirming another's statement is for this store alone.
    const statement = isOwn ? ownStatementOf(state, memory) : statementOf(memory.claims[0]!, memory.createdAt);
    return { ...statement, isOwn, isPublished: published.has(statement.id), sensitive: memory.sensitive };
  });
  const newFirst = rows.toSorted(
    (a, b) =>
      Number(a.isPublished) - Number(b.isPublished) || b.day.localeCompare(a.day) || Number(a.isOwn) - Number(b.isOwn),
  );
  return { home, share, rows: uniqBy(newFirst, ({ id }) => id) };
}

export const draftPack = async (context: Context, { from }: RequestOf<'draftPack'>): Promise<DraftRow[]> =>
  draftFrom(await context.state(), from, context.clock()).rows.map((row) => omit(row, ['isOwn']));

/** An id is a hash of the words, so nothing can go that was not previewed. */
function chosenFrom({ rows }: Draft, chosen: Set<string>): Draft['rows'] {
  if (chosen.size > LIMITS.packMemories) throw new Refusal('pack-too-large', 'A pack holds at most 10,000 memories.');
  const going = rows.filter(({ id }) => chosen.has(id));
  if (going.length < chosen.size) throw new Refusal('preview-outdated', 'A memory has changed since the preview.');
  return going;
}

export function publishPack(
  context: Context,
  { from, name, editors, chosen }: RequestOf<'publishPack'>,
): Promise<Pack> {
  return context.change(async (change) => {
    const draft = draftFrom(change.state, from, change.now);
    const { home, share } = draft;
    const going = chosenFrom(draft, new Set(chosen));
    for (const { code } of editors)
      if (!memberCodeSchema.safeParse(code).success || !(await isMemberCode(code)))
        throw new Refusal('bad-member-code', 'That is not a member code.');

    const key = share ? publishingKey(change.state.profile, share.charter)! : await ownKey(change);
    const { id = crypto.randomUUID(), edition = 0, owner = key.code } = share?.charter ?? {};
    const version =
      share && key.code !== owner
        ? { charter: share.charter, revision: share.revision + 1 }
        : { charter: await signCharter(key, { id, name, owner, editors, edition: edition + 1 }), revision: 0 };
    const statements = going.map(({ text, kind, day, until }) => ({ text, kind, day, until }));
    const pack = await signPack(key, { ...version, statements });
    const own = going.flatMap((row) => (row.isOwn ? row.id : []));
    saveShare(change, { ...version, statements: going.map((row) => row.id), own }, home);
    return pack;
  });
}
