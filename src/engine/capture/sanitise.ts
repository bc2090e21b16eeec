// All text from a site passes through here before it is stored.
import type { Turn } from '../../domain/chat';
import type { CapturedTurn } from '../../domain/protocol/page';
import type { Restoration } from '../../domain/tombstone';
import { splitBlock } from '../../text/block';
import { keyedHash, shortHash } from '../../text/hash';
import { lettersOf } from '../../text/letters';
import { findSecrets, redact } from '../../text/secrets';
import type { State } from '../state/state';
import { withoutForgotten } from '../state/tombstones';

export const blockHash = (block: string): string => shortHash(lettersOf(block));

export interface CapturedInput {
  captured: CapturedTurn[];
  title: string;
  stored: Turn[];
  provisional: boolean;
  now: number;
  restored?: Restoration;
}

/** Removes our block, secrets and forgotten words from captured turns. A turn that is already stored is reused. */
export function sanitiseTurns(
  state: State,
  { captured, title, stored, provisional, now, restored }: CapturedInput,
): { turns: Turn[]; title: string } {
  const storedById = new Map(stored.map((turn) => [turn.id, turn]));
  const known = captured.map(({ id, text }) => {
    const turn = storedById.get(id);
    return turn && (turn.withheld || turn.size === text.length) && (provisional || !turn.provisional)
      ? turn
      : undefined;
  });
  // A reply or the title may repeat a secret from the first message or from the message before it.
  const sources = captured.filter((_, i) => i === 0 || !known[i] || (i + 1 < known.length && !known[i + 1]));
  const secretsIn = new Map(sources.map((turn) => [turn, findSecrets(turn.text)]));
  const secretsAt = (...indexes: number[]): string[] => indexes.flatMap((i) => secretsIn.get(captured[i]!) ?? []);

  let previousAt = 0;
  const turns = captured.map(({ id, role, text, at }, i) => {
    const sentAt = provisional && role === 'assistant' ? (at ?? captured[i - 1]?.at) : at;
    previousAt = known[i]?.at ?? Math.max(sentAt ?? now, previousAt + 1);
    if (known[i]) return known[i];
    const { typed, block } = role === 'user' ? splitBlock(text) : { typed: text };
    const clean = redact(typed, secretsAt(0, i - 1, i));
    const fingerprint = keyedHash(state.profile.hashKey, lettersOf(clean));
    const turn = {
      id,
      role,
      text: clean,
      at: previousAt,
      provisional,
      ...(provisional && (sentAt === undefined ? { undated: true as const } : { isTimed: true })),
      fingerprint,
      size: text.length,
      block: block && blockHash(block),
      ...(restored && { restored }),
    };
    return withoutForgotten(state, turn);
  });
  return { turns, title: redact(title, [...findSecrets(title), ...secretsAt(0)]) };
}
