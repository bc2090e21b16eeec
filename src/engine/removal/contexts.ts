// A claim's context quotes other messages. It must be removed when the user forgets or withdraws them.
import { groupBy } from 'es-toolkit';
import { isFromList, type Claim, type ClaimContext, type StoredClaim } from '../../domain/claim';
import { stillApplies, type Tombstone } from '../../domain/tombstone';
import { finderOf } from '../../text/occurrences';
import { echoFinderOf } from '../../text/revealing-words';
import type { Change } from '../state/change';
import { createWordBlanker } from '../state/forgotten-words';
import type { State } from '../state/state';
import { covers, appliesToStoredChat, tombstonesOn, tombstonesOnId } from '../state/tombstones';

const wordsIn = ({ about = '', assistant = '' }: ClaimContext = {}): string => `${about}\n.\n${assistant}`;

/** The context of a list line is part of its quotation and may negate it. So it is removed only with the claim. */
const mayLoseContext = ({ context, source }: Claim): boolean =>
  Boolean(context?.about ?? context?.assistant) && !(source && isFromList(source));

/** Returns a claim and all its edits. An edit has no source, but may have a copy of the original's context. */
export const claimWithEdits = (state: State, id: string): StoredClaim[] =>
  [
    state.graph.claimIndex.get(id) ?? [],
    ...state.graph.editsOf(id).map(({ claim }) => claimWithEdits(state, claim.id)),
  ].flat();

export function quotesForgottenWord(state: State, { id, at, context, source }: Claim): boolean {
  const words = wordsIn(context);
  return createWordBlanker(state, source?.chat ?? id)(words, source ? at : 0) !== words;
}

/** Removes the context from claims, and keeps the removed contexts for Undo. */
export class ContextRemover {
  readonly removed = new Map<string, ClaimContext>();

  constructor(private readonly change: Change) {}

  /** Handles claims that quote a forgotten, undone, withheld or edited message, or the reply to one. */
  async removeInChats(keys: Iterable<string>, editedAway: Map<string, string[]>, forgotten: Claim[]): Promise<void> {
    const { state } = this.change;
    const forgottenByChat = groupBy(forgotten, ({ source }) => `:${source?.chat}`);
    for (const key of keys) {
      const gone = forgottenByChat[`:${key}`] ?? [];
      const storedClaims = [...state.graph.fromChat(key).map(({ claim }) => claim), ...gone].flatMap(({ id }) =>
        claimWithEdits(state, id),
      );
      if (!storedClaims.some(({ claim }) => mayLoseContext(claim))) continue;
      const turns = new Map((await state.chats.get(key))?.turns.map((turn) => [turn.id, turn]));
      const lost = new Set([...(editedAway.get(key) ?? []), ...gone.map(({ source }) => source!.turn)]);
      const against = (id: string, turn = turns.get(id)): Tombstone[] =>
        turn ? tombstonesOn(state, turn).filter(appliesToStoredChat(key)) : [];
      const isLost = (id: string, turn = turns.get(id)): boolean =>
        lost.has(id) || Boolean(turn?.withheld && !turn.wasPaused) || against(id).some(({ isLocal }) => !isLocal);
      // Any later reply may repeat the forgotten words.
      const findForgotten = finderOf(gone.map(({ source }) => source!.quote));
      const onChat = tombstonesOnId(state, 'chat', key);
      this.removeWhere(
        storedClaims,
        ({ context, at, source }) =>
          (context!.turns ?? []).some((id) => isLost(id)) ||
          findForgotten(wordsIn(context)).length > 0 ||
          onChat.filter(stillApplies(source?.mark.restored)).some((tombstone) => covers(tombstone, source ? at : 0)),
      );
      this.removeWhere(
        storedClaims,
        ({ context }) => (context!.turns ?? []).some((id) => against(id).length > 0),
        true,
      );
    }
  }

  /** Handles claims that quote a reply which repeats a forgotten claim, in a chat where that claim was said or sent. */
  async removeEchoes(forgotten: Claim[]): Promise<void> {
    if (forgotten.length === 0) return;
    const { state } = this.change;
    const byId = new Map(forgotten.map((claim) => [claim.id, claim]));
    const byChat = groupBy(forgotten, ({ source }) => `:${source?.chat}`);
    for (const { key, sent } of (await state.chats.all()).values()) {
      const known = [
        ...(byChat[`:${key}`] ?? []),
        ...sent.flatMap(({ claims }) => claims.flatMap((id) => byId.get(id) ?? [])),
      ];
      const storedClaims = (known.length > 0 ? state.graph.fromChat(key) : []).filter(
        ({ claim }) => claim.context?.assistant && known.some(({ at }) => at < claim.at),
      );
      if (storedClaims.length === 0) continue;
      const echoes = echoFinderOf(known.map(({ text }) => text));
      this.removeWhere(storedClaims, ({ text, context }) => echoes(context!.assistant!, text));
    }
  }

  /** Handles claims whose context has a forgotten word, unless the user kept that word in the claim's chat. */
  removeForgottenWords(storedClaims: StoredClaim[]): void {
    this.removeWhere(storedClaims, (claim) => quotesForgottenWord(this.change.state, claim));
  }

  private removeWhere(
    storedClaims: StoredClaim[],
    isLost: (claim: Claim) => boolean,
    isLocal = this.change.isLocal,
  ): void {
    const { graph } = this.change.state;
    const losing = storedClaims.filter(({ claim }) => mayLoseContext(claim) && isLost(claim));
    for (const { claim } of losing.flatMap((stored) => claimWithEdits(this.change.state, stored.claim.id))) {
      if (this.removed.has(claim.id) || !mayLoseContext(claim)) continue;
      this.removed.set(claim.id, claim.context!);
      graph.setContext(graph.claimIndex.get(claim.id)!, { lost: true, ...(isLocal && { isLocal }) });
    }
  }
}
