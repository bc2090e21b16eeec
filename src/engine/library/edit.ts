// What the user does to memories from our own pages.
import { groupBy, intersection, pick, uniq } from 'es-toolkit';
import { timingOf } from '../../distil/timing';
import { guessKind, reasonIn } from '../../distil/word-checks';
import { movedAtOf, isFromList, labelsOf, type Choice, type Claim, type StoredClaim } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Memory } from '../../domain/memory';
import type { RequestOf } from '../../domain/protocol';
import type { Forgotten } from '../../domain/protocol/forgetting';
import type { Undoable } from '../../domain/protocol/library';
import { Refusal } from '../../domain/refusal';
import { defaultAccount, isShared, PERSONAL } from '../../domain/scope';
import { findSecrets } from '../../text/secrets';
import { termsOf } from '../../text/terms';
import type { Context } from '../context';
import { recordForgetting } from '../learning/requests/by-hand';
import { forgetClaims, lineagesOf } from '../removal/remove';
import { undoAction } from '../removal/undo-action';
import { allowUndo } from '../removal/undo-snapshots';
import type { Change } from '../state/change';
import type { State } from '../state/state';
import { checkRoomToPin } from './pin-room';

function refuseShared(...spaces: string[]): void {
  if (spaces.some(isShared)) throw new Refusal('read-only', 'A shared space changes only through its packs.');
}

export function checkMemoryText(text: string): void {
  if (text.length > LIMITS.memoryCharacters)
    throw new Refusal('memory-too-long', 'A memory can have at most 2,000 characters.');
  if (findSecrets(text).length > 0)
    throw new Refusal(
      'holds-secret',
      'This looks like a password, key or account number, which Keepsake never stores.',
    );
}

export function checkRoomToAdd({ graph }: State): void {
  if (graph.memories.countWithoutMentions >= LIMITS.memories)
    throw new Refusal('too-many-memories', 'The store holds 100,000 memories. Forget some to add more.');
}

function addTypedClaim(change: Change, claim: Omit<Claim, 'confidence' | 'reason'>): Undoable {
  refuseShared(claim.space);
  checkMemoryText(claim.text);
  const reason = claim.kind === 'decision' ? reasonIn(claim.text) : undefined;
  const labels = labelsOf(claim.edits ? change.state.graph.claimIndex.get(claim.edits) : undefined);
  change.state.graph.add({ claim: { ...claim, reason, confidence: 1 }, actions: [], ...labels });
  return { token: claim.id };
}

export function addMemory(
  context: Context,
  { text, kind = guessKind(text), id = crypto.randomUUID(), owner, space = PERSONAL }: RequestOf<'addMemory'>,
): Promise<Undoable> {
  return context.change((change) => {
    const { graph, profile } = change.state;
    if (graph.claimIndex.get(id)) throw new Refusal('bad-request', `A memory with the id ${id} exists already.`);
    checkRoomToAdd(change.state);
    const spaceAccount = profile.spaces.find((known) => known.id === space)?.owner;
    return addTypedClaim(change, {
      id,
      text,
      kind,
      at: change.now,
      owner: owner ?? spaceAccount ?? defaultAccount(profile),
      space,
    });
  });
}

/** A small edit keeps the claim's context and dates. A rewrite drops the context. */
function keptByEdit({ text, context, period, claims }: Memory, edited: string): Pick<Claim, 'context' | 'period'> {
  const terms = uniq(termsOf(text));
  const isSmall = intersection(terms, termsOf(edited)).length * 2 >= terms.length;
  const isUnderHeading = claims.some(({ source }) => source && isFromList(source));
  const saidAt = claims.findLast(({ source }) => source)?.at ?? 0;
  return {
    context: isSmall || isUnderHeading ? context : undefined,
    period: period && timingOf(edited, saidAt).period,
  };
}

export function editMemory(context: Context, { id, text, kind }: RequestOf<'editMemory'>): Promise<Undoable> {
  return context.change((change) => {
    const memory = change.state.graph.memories.get(id);
    const { owner, space, lead, validUntil = 0 } = memory;
    // Unchanged text makes no new claim, because a new claim would bring an outdated memory back into use.
    if (text === memory.text) {
      refuseShared(space);
      return storeChoice(change, [memory], { type: 'kind', kind: kind ?? memory.kind });
    }
    // An edit must be later than the claim that it edits, even when the clock is wrong.
    const at = Math.max(change.now, memory.claims.at(-1)!.at + 1);
    const edit = { id: crypto.randomUUID(), text, kind: kind ?? memory.kind, at, owner, space, edits: lead };
    const undoable = addTypedClaim(change, {
      ...edit,
      ...keptByEdit(memory, text),
      validUntil: validUntil > at ? validUntil : undefined,
    });
    if (!memory.handWritten) change.count('corrected', memory.kind);
    return undoable;
  });
}

function storeChoice(change: Change, memories: Memory[], choice: Choice): Undoable {
  const token = crypto.randomUUID();
  for (const memory of memories) {
    change.state.graph.addAction(memory, {
      ...choice,
      id: token,
      at: Math.max(change.now, memory.confirmedAt, memory.endedAt ?? 0),
    });
  }
  return { token };
}

/** Skips memories that another window has removed since the user selected them. */
function existingMemories({ state }: Change, ids: string[]): Memory[] {
  const found = uniq(ids.flatMap((id) => state.graph.memories.find(id) ?? []));
  return found.length > 0 ? found : ids.map((id) => state.graph.memories.get(id));
}

export const markMemories = (context: Context, { ids, mark }: RequestOf<'markMemories'>): Promise<Undoable> =>
  context.change((change) => {
    const memories = existingMemories(change, ids);
    if (mark === 'pin') checkRoomToPin(change.state, memories, change.now);
    return storeChoice(change, memories, { type: mark });
  });

export const setSending = (context: Context, { id, rule }: RequestOf<'setSending'>): Promise<Undoable> =>
  context.change((change) => storeChoice(change, existingMemories(change, [id]), { type: 'sending', rule }));

export function settleConflict(
  context: Context,
  { earlier, later, keep }: RequestOf<'settleConflict'>,
): Promise<Undoable> {
  return context.change((change) => {
    const [old, challenger] = [earlier, later].map((id) => change.state.graph.memories.get(id)) as [Memory, Memory];
    refuseShared(old.space, challenger.space);
    const choice: Choice =
      keep === 'earlier'
        ? { type: 'archive' }
        : { type: keep === 'later' ? 'replace' : 'keep-both', earlier: old.claims[0]!.id };
    return storeChoice(change, [challenger], choice);
  });
}

const filedBy =
  ({ now }: Change) =>
  (stored: StoredClaim): number =>
    Math.max(now, movedAtOf(stored) + 1);

/** `claims` are as they were before the move. A claim that has been moved again since stays where it is. */
function moveBack(change: Change, claims: Claim[], move: string): void {
  const { graph } = change.state;
  const unmoved = claims.filter(
    ({ id }) => graph.claimIndex.get(id)?.actions.findLast(({ type }) => type === 'move')?.id === move,
  );
  for (const group of Object.values(groupBy(unmoved, ({ owner, space }) => `${owner}/${space}`)))
    graph.move(
      group.map(({ id }) => graph.claimIndex.get(id)!),
      pick(group[0]!, ['owner', 'space']),
      filedBy(change),
    );
  undoAction(change, move);
}

export function moveMemories(context: Context, { ids, space }: RequestOf<'moveMemories'>): Promise<Undoable> {
  return context.change((change) => {
    const { graph, profile } = change.state;
    const moved = existingMemories(change, ids);
    refuseShared(space, ...new Set(moved.map((memory) => memory.space)));
    const target = profile.spaces.find(({ id }) => id === space);
    if (space !== PERSONAL && moved.some(({ owner }) => owner !== target?.owner)) {
      throw new Refusal('other-account', 'A memory can move only to a project of its own account.');
    }
    const storedClaims = lineagesOf(change.state, moved);
    const filed = { type: 'move', id: crypto.randomUUID(), at: change.now } as const;
    for (const stored of storedClaims) graph.update(stored, { actions: [...stored.actions, filed] });
    // A memory may hold claims of a linked account, which follow it into a project.
    graph.move(storedClaims, target ? { owner: target.owner, space } : { space }, filedBy(change));
    return allowUndo(change, (undoing) =>
      moveBack(
        undoing,
        storedClaims.map(({ claim }) => claim),
        filed.id,
      ),
    );
  });
}

export const forgetMemories = (context: Context, { ids }: RequestOf<'forgetMemories'>): Promise<Forgotten & Undoable> =>
  context.forgetting((change) => {
    const storedClaims = lineagesOf(change.state, existingMemories(change, ids));
    const removeRecords = recordForgetting(change, storedClaims);
    return { ...forgetClaims(change, storedClaims), ...allowUndo(change, removeRecords) };
  });
