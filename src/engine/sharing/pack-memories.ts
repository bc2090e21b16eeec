// Converts between stored memories and pack memories. A pack memory has no information about its source.
import { endOfDay, parseISO } from 'date-fns';
import type { Claim, ShownContext } from '../../domain/claim';
import { LIMITS } from '../../domain/limits';
import type { Memory } from '../../domain/memory';
import type { PackMemory } from '../../domain/pack';
import type { PackMemoryRow } from '../../domain/protocol/sharing';
import type { Scope } from '../../domain/scope';
import { quotationOf } from '../../text/block';
import { dayOf } from '../../text/dates';
import { shortHash } from '../../text/hash';
import { languageOf } from '../../text/language';
import { shorten } from '../../text/sentences';
import { shownContext } from '../state/claim-context';
import type { State } from '../state/state';
import { claimIdOf } from './shares';

/** The id leaves out the date, so repeating a memory on a later day is not a change. */
export const withId = (memory: PackMemory): PackMemoryRow => ({
  ...memory,
  id: shortHash(JSON.stringify([memory.text, memory.kind, memory.until])),
});

export const toPackMemory = (
  { text, kind, validUntil }: Pick<Claim, 'text' | 'kind' | 'validUntil'>,
  at: number,
): PackMemoryRow =>
  withId({ text, kind, day: dayOf(at), until: validUntil === undefined ? undefined : dayOf(validUntil) });

/** Puts the context into the text, so that the preview shows everything that the pack will contain. */
export const quotedText = (text: string, context?: ShownContext): string =>
  shorten(quotationOf({ text, context }, languageOf(text)), LIMITS.memoryCharacters);

export const ownPackMemoryOf = (state: State, memory: Memory): PackMemoryRow =>
  toPackMemory({ ...memory, text: quotedText(memory.text, shownContext(state, memory)) }, memory.confirmedAt);

export const claimOf = ({ id, text, kind, day, until }: PackMemoryRow, scope: Scope): Claim => ({
  ...scope,
  id: claimIdOf(scope.space, id),
  text,
  kind,
  confidence: 1,
  at: parseISO(day).getTime(),
  validUntil: until === undefined ? undefined : endOfDay(parseISO(until)).getTime(),
});
