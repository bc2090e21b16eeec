import type { Memory } from '../../domain/memory';
import type { Place } from '../../domain/protocol/page';
import { isShared, sameScope, type Scope } from '../../domain/scope';
import type { Transcript } from '../state/chats';
import { scopeOf, scopesReaching, transcriptAt } from '../state/scopes';
import { statusOf, type State } from '../state/state';
import { claimsSentTo } from './sent';

/** This far back in a long chat, the assistant may have lost sight of what was said. */
const OUT_OF_SIGHT = { turns: 40, characters: 80_000 };

function turnsInSight({ turns }: Transcript): Set<string> {
  let characters = 0;
  const recent = turns.slice(-OUT_OF_SIGHT.turns).toReversed();
  return new Set(
    recent
      .filter(({ text }) => (characters += text.length) - text.length < OUT_OF_SIGHT.characters)
      .map(({ id }) => id),
  );
}

/** A chat that memories might go to: which it may have, and which it has already. */
export class Audience {
  private readonly scopes: Scope[];
  private readonly sent: Set<string>;
  private readonly inSight: Set<string>;

  constructor(
    readonly state: State,
    private readonly scope: Scope,
    private readonly now: number,
    readonly transcript?: Transcript,
  ) {
    this.scopes = scopesReaching(state.profile, scope);
    this.sent = new Set(transcript && claimsSentTo(transcript));
    this.inSight = transcript ? turnsInSight(transcript) : new Set();
  }

  /** Whether this chat's account and project may see a memory, or another chat, at all. */
  reaches(from: Scope): boolean {
    return this.scopes.some((scope) => sameScope(scope, from));
  }

  mayHave(memory: Memory): boolean {
    return this.reaches(memory) && memory.sending !== 'never' && statusOf(this.state, memory, this.now) === 'active';
  }

  /** Whether the memory may go unasked, and would be news. */
  wants(memory: Memory): boolean {
    const isBarred = memory.barredFrom.some(
      (place) => place === this.transcript?.chat.key || place === this.scope.space,
    );
    const isInSight = memory.claims.some(
      ({ source }) => source && source.chat === this.transcript?.chat.key && this.inSight.has(source.turn),
    );
    return this.mayHave(memory) && !isBarred && !isInSight && !this.sent.has(memory.lead);
  }

  sees(turn: string): boolean {
    return this.inSight.has(turn);
  }

  wasSent(id: string): boolean {
    return this.sent.has(id);
  }

  saidHere(memory: Memory): boolean {
    return memory.claims.some(({ source }) => source && source.chat === this.transcript?.chat.key);
  }

  get hasShared(): boolean {
    return this.scopes.some(({ space }) => isShared(space));
  }

  /** How many of the user's own memories could go here. */
  get size(): number {
    const { memories } = this.state.ledger;
    return this.scopes.reduce((sum, scope) => sum + (isShared(scope.space) ? 0 : memories.countIn(scope)), 0);
  }

  /** The present form of what this chat was told and has since been edited or replaced. */
  corrections(): Memory[] {
    const { memories } = this.state.ledger;
    const current = (memory?: Memory): Memory | undefined =>
      memory?.status === 'superseded' && memory.replacedBy ? current(memories.find(memory.replacedBy)) : memory;
    return [...this.sent].flatMap((id) => current(memories.find(id)) ?? []).filter((memory) => this.wants(memory));
  }
}

export async function audienceAt(state: State, place: Place, now: number): Promise<Audience> {
  const transcript = await transcriptAt(state, place);
  return new Audience(state, scopeOf(place, transcript?.chat), now, transcript);
}
