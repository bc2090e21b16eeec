import { sumBy } from 'es-toolkit';
import type { Chat, Turn } from '../../domain/chat';
import { waitsForUser, type Memory, type Status } from '../../domain/memory';
import type { Place } from '../../domain/protocol/page';
import type { StoreSize } from '../../domain/recall';
import { isShared, sameScope, type Scope } from '../../domain/scope';
import type { Transcript } from '../state/chats';
import type { RecallInput } from '../../recall/item';
import { hasTombstones, mayBeQuoted } from '../history/quoting';
import { shownContext } from '../state/claim-context';
import { scopeOf, scopesVisibleFrom, transcriptAt } from '../state/scopes';
import { statusOf, type State } from '../state/state';
import { claimsSentTo } from './sent';

/** The assistant may no longer see what is further back than this in a long chat. */
const VISIBLE = { turns: 40, characters: 80_000 };

const IN_USE: Status[] = ['active', 'mention'];
const MAX_AMENDMENTS = 4;

function visibleTurnsOf({ turns }: Transcript): Set<string> {
  let characters = 0;
  const recent = turns.slice(-VISIBLE.turns).toReversed();
  return new Set(
    recent.filter(({ text }) => (characters += text.length) - text.length < VISIBLE.characters).map(({ id }) => id),
  );
}

/** What a recall target may get. It comes from a chat's scope and transcript, or from a client's grant. */
export interface TargetAccess {
  scopes: Scope[];
  /** The claims that the target has already been sent. */
  sent: string[];
  /** Memories within the scopes that must still not be sent or quoted. */
  withholds?: (memory: Memory) => boolean;
}

/** A message of another chat with its reply. */
export interface Exchange {
  chat: Chat;
  turns: Turn[];
}

/** The chat or client that memories go to: which memories it may get, and which it has already. */
export class RecallTarget {
  readonly withholds: TargetAccess['withholds'];
  private readonly scopes: Scope[];
  private readonly sent: Set<string>;
  private readonly visibleTurns: Set<string>;

  constructor(
    readonly state: State,
    readonly scope: Scope,
    private readonly now: number,
    readonly transcript?: Transcript,
    reach: TargetAccess = {
      scopes: scopesVisibleFrom(state.profile, scope),
      sent: transcript ? claimsSentTo(transcript) : [],
    },
  ) {
    this.scopes = reach.scopes;
    this.sent = new Set(reach.sent);
    this.withholds = reach.withholds;
    this.visibleTurns = transcript ? visibleTurnsOf(transcript) : new Set();
  }

  /** Whether the target may see memories and chats of this scope. */
  maySee(from: Scope): boolean {
    return this.scopes.some((scope) => sameScope(scope, from));
  }

  mayHave(memory: Memory, statuses = IN_USE): boolean {
    return (
      this.maySee(memory) &&
      memory.sending !== 'never' &&
      !waitsForUser(memory) &&
      !this.withholds?.(memory) &&
      statuses.includes(statusOf(this.state, memory, this.now))
    );
  }

  mayQuote({ chat, turns }: Exchange): boolean {
    const { state, withholds } = this;
    const claims = state.graph
      .fromChat(chat.key)
      .flatMap(({ claim }) => (turns.some(({ id }) => id === claim.source!.turn) ? claim.id : []));
    const text = turns.map((turn) => turn.text).join('\n');
    const places = [this.transcript?.chat.key, this.scope.space];
    return (
      this.maySee(chat) &&
      mayBeQuoted(state, chat, { text, claims, places, withholds }) &&
      !turns.some((turn) => turn.unquotable || hasTombstones(state, turn))
    );
  }

  private isBarred(memory: Memory): boolean {
    return memory.barredFrom.some((place) => place === this.transcript?.chat.key || place === this.scope.space);
  }

  private alreadyHas(memory: Memory): boolean {
    const isVisible = memory.claims.some(
      ({ source }) => source && source.chat === this.transcript?.chat.key && this.visibleTurns.has(source.turn),
    );
    return isVisible || this.sent.has(memory.lead);
  }

  /** Whether the memory may be sent automatically, and the target does not have it yet. */
  shouldGet(memory: Memory, statuses = IN_USE): boolean {
    return this.mayHave(memory, statuses) && !this.isBarred(memory) && !this.alreadyHas(memory);
  }

  /** The later memories that amend this one and that the target does not have. Undefined if any of them may not be sent. */
  amendmentsOf(memory: Memory): Memory[] | undefined {
    const { memories } = this.state.graph;
    const later = new Set([memory]);
    // The set grows during the loop.
    for (const one of later) {
      for (const id of one.amendedBy.toReversed()) {
        const current = memories.currentVersionOf(memories.get(id));
        if (later.size <= MAX_AMENDMENTS && [...IN_USE, 'pending'].includes(statusOf(this.state, current, this.now)))
          later.add(current);
      }
    }
    const unsent = [...later].slice(1).filter((one) => !this.alreadyHas(one));
    return unsent.every((one) => this.shouldGet(one)) ? unsent : undefined;
  }

  isTurnVisible(turn: string): boolean {
    return this.visibleTurns.has(turn);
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
  get size(): StoreSize {
    const { memories } = this.state.graph;
    const sizes = this.scopes.filter(({ space }) => !isShared(space)).map((scope) => memories.countIn(scope));
    return { all: sumBy(sizes, ({ all }) => all), sure: sumBy(sizes, ({ sure }) => sure) };
  }

  /** The memories that have edited, replaced or amended those already sent to the target. */
  corrections(): Memory[] {
    const { memories } = this.state.graph;
    return [...this.sent]
      .flatMap((id) => memories.find(id) ?? [])
      .map((memory) => memories.currentVersionOf(memory))
      .flatMap((memory) => [memory, ...(this.amendmentsOf(memory) ?? [])])
      .filter((memory) => this.shouldGet(memory));
  }
}

export async function targetAt(state: State, place: Place, now: number): Promise<RecallTarget> {
  const transcript = await transcriptAt(state, place);
  return new RecallTarget(state, scopeOf(place, transcript?.chat), now, transcript);
}

export const inputFor = ({ state, withholds }: RecallTarget, message: string, now: number): RecallInput => ({
  message,
  now,
  settings: state.profile.settings,
  contextOf: (memory) => shownContext(state, memory, withholds),
});
