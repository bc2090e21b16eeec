import type { Chat, Turn } from '../../domain/chat';
import { waitsForUser, type Memory, type Status } from '../../domain/memory';
import type { Place } from '../../domain/protocol/page';
import { isShared, sameScope, type Scope } from '../../domain/scope';
import type { Transcript } from '../state/chats';
import type { RecallInput } from '../../recall/item';
import { isTakenBack, mayBeQuoted } from '../history/quoting';
import { shownContext } from '../state/claim-context';
import { scopeOf, scopesReaching, transcriptAt } from '../state/scopes';
import { statusOf, type State } from '../state/state';
import { claimsSentTo } from './sent';

/** This far back in a long chat, the assistant may have lost sight of what was said. */
const OUT_OF_SIGHT = { turns: 40, characters: 80_000 };

const IN_USE: Status[] = ['active', 'mention'];
const MOST_LATER_WORDS = 4;

function turnsInSight({ turns }: Transcript): Set<string> {
  let characters = 0;
  const recent = turns.slice(-OUT_OF_SIGHT.turns).toReversed();
  return new Set(
    recent
      .filter(({ text }) => (characters += text.length) - text.length < OUT_OF_SIGHT.characters)
      .map(({ id }) => id),
  );
}

/** What sets a place apart. A chat's follows from its scope and its transcript, and a client's from its grant. */
export interface Reach {
  scopes: Scope[];
  /** The claims that it has been sent. */
  sent: string[];
  /** What is within its scopes and must still not go, nor be quoted. */
  withholds?: (memory: Memory) => boolean;
}

/** A message of another chat with its reply. */
export interface Exchange {
  chat: Chat;
  turns: Turn[];
}

/** A chat that memories might go to: which it may have, and which it has already. */
export class RecallTarget {
  readonly withholds: Reach['withholds'];
  private readonly scopes: Scope[];
  private readonly sent: Set<string>;
  private readonly inSight: Set<string>;

  constructor(
    readonly state: State,
    readonly scope: Scope,
    private readonly now: number,
    readonly transcript?: Transcript,
    reach: Reach = { scopes: scopesReaching(state.profile, scope), sent: transcript ? claimsSentTo(transcript) : [] },
  ) {
    this.scopes = reach.scopes;
    this.sent = new Set(reach.sent);
    this.withholds = reach.withholds;
    this.inSight = transcript ? turnsInSight(transcript) : new Set();
  }

  /** Whether this chat's account and project may see a memory, or another chat, at all. */
  reaches(from: Scope): boolean {
    return this.scopes.some((scope) => sameScope(scope, from));
  }

  mayHave(memory: Memory, statuses = IN_USE): boolean {
    return (
      this.reaches(memory) &&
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
      this.reaches(chat) &&
      mayBeQuoted(state, chat, { text, claims, places, withholds }) &&
      !turns.some((turn) => turn.unquotable || isTakenBack(state, turn))
    );
  }

  private isBarred(memory: Memory): boolean {
    return memory.barredFrom.some((place) => place === this.transcript?.chat.key || place === this.scope.space);
  }

  private knows(memory: Memory): boolean {
    const isInSight = memory.claims.some(
      ({ source }) => source && source.chat === this.transcript?.chat.key && this.inSight.has(source.turn),
    );
    return isInSight || this.sent.has(memory.lead);
  }

  /** Whether the memory may go unasked, and would be news. */
  wants(memory: Memory, statuses = IN_USE): boolean {
    return this.mayHave(memory, statuses) && !this.isBarred(memory) && !this.knows(memory);
  }

  /** What was said later that changes a memory, and that this chat has not had. Undefined if some of it may not go. */
  laterWords(memory: Memory): Memory[] | undefined {
    const { memories } = this.state.graph;
    const later = new Set([memory]);
    // The set grows as it is walked.
    for (const one of later) {
      for (const id of one.amendedBy.toReversed()) {
        const current = memories.currentVersionOf(memories.get(id));
        if (later.size <= MOST_LATER_WORDS && [...IN_USE, 'pending'].includes(statusOf(this.state, current, this.now)))
          later.add(current);
      }
    }
    const news = [...later].slice(1).filter((one) => !this.knows(one));
    return news.every((one) => this.wants(one)) ? news : undefined;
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
    const { memories } = this.state.graph;
    return this.scopes.reduce((sum, scope) => sum + (isShared(scope.space) ? 0 : memories.countIn(scope)), 0);
  }

  /** What has edited, replaced or amended the memories that this chat was told. */
  corrections(): Memory[] {
    const { memories } = this.state.graph;
    return [...this.sent]
      .flatMap((id) => memories.find(id) ?? [])
      .map((memory) => memories.currentVersionOf(memory))
      .flatMap((memory) => [memory, ...(this.laterWords(memory) ?? [])])
      .filter((memory) => this.wants(memory));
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
