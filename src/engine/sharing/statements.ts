// Between memories and the statements of a pack, which carry nothing of where they came from.
import { endOfDay, parseISO } from 'date-fns';
import type { Claim } from '../../domain/claim';
import type { Statement } from '../../domain/pack';
import type { StatementRow } from '../../domain/protocol/sharing';
import type { Scope } from '../../domain/scope';
import { dayOf } from '../../text/dates';
import { shortHash } from '../../text/hash';
import { claimIdOf } from './shares';

/** Saying the same on a later day is no change. */
export const withId = (statement: Statement): StatementRow => ({
  ...statement,
  id: shortHash(JSON.stringify([statement.text, statement.kind, statement.until])),
});

export const statementOf = (
  { text, kind, validUntil }: Pick<Claim, 'text' | 'kind' | 'validUntil'>,
  at: number,
): StatementRow =>
  withId({ text, kind, day: dayOf(at), until: validUntil === undefined ? undefined : dayOf(validUntil) });

export const claimOf = ({ id, text, kind, day, until }: StatementRow, scope: Scope): Claim => ({
  ...scope,
  id: claimIdOf(scope.space, id),
  text,
  kind,
  confidence: 1,
  at: parseISO(day).getTime(),
  validUntil: until === undefined ? undefined : endOfDay(parseISO(until)).getTime(),
});
