// Between memories and the statements of a pack, which carry nothing of where they came from.
import { endOfDay, parseISO } from 'date-fns';
import type { Claim, ShownContext } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Memory } from '../../domain/memory';
import type { PackMemory } from '../../domain/pack';
import type { StatementRow } from '../../domain/protocol/sharing';
import type { Scope } from '../../domain/scope';
import { quotationOf } from '../../text/block';
import { dayOf } from '../../text/dates';
import { shortHash } from '../../text/hash';
import { languageOf } from '../../text/language';
import { shorten } from '../../text/sentences';
import { shownContext } from '../state/claim-context';
import type { State } from '../state/state';
import { claimIdOf } from './shares';

/** Saying the same on a later day is no change. */
export const withId = (statement: PackMemory): StatementRow => ({
  ...statement,
  id: shortHash(JSON.stringify([statement.text, statement.kind, statement.until])),
});

export const statementOf = (
  { text, kind, validUntil }: Pick<Claim, 'text' | 'kind' | 'validUntil'>,
  at: number,
): StatementRow =>
  withId({ text, kind, day: dayOf(at), until: validUntil === undefined ? undefined : dayOf(validUntil) });

/** The context goes as part of the words, so the preview shows all that a pack will carry. */
export const quotedText = (text: string, context?: ShownContext): string =>
  shorten(quotationOf({ text, context }, languageOf(text)), LIMITS.memoryCharacters);

export const ownStatementOf = (state: State, memory: Memory): StatementRow =>
  statementOf({ ...memory, text: quotedText(memory.text, shownContext(state, memory)) }, memory.confirmedAt);

export const claimOf = ({ id, text, kind, day, until }: StatementRow, scope: Scope): Claim => ({
  ...scope,
  id: claimIdOf(scope.space, id),
  text,
  kind,
  confidence: 1,
  at: parseISO(day).getTime(),
  validUntil: until === undefined ? undefined : endOfDay(parseISO(until)).getTime(),
});
