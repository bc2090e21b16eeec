// What a message asks of the memory itself, as the reader has tagged it.
import type { Tag, TaggedToken } from '../domain/model';
import { overlaps, slice, type Range } from '../text/range';
import { forgetTarget } from './commands';
import { foreignRanges } from './foreign-text';
import { spansOf, type Span } from './spans';

/** Forgetting and going off the record both destroy something, so the reader must be surer of them. */
const SURE = 0.55;

export type Request = Range &
  ({ type: 'off-record'; isSure: boolean } | { type: 'forget'; /** Empty for "forget that". */ target: string });

/** `tokens` are the reader's, in order, with offsets into the whole message. */
export function requestsIn(text: string, tokens: TaggedToken[]): Request[] {
  const foreign = foreignRanges(text);
  const tagged = (tag: Tag): Span[] =>
    spansOf(text, tokens, [tag]).filter(
      (span) =>
        span.end - span.start > 1 && !foreign.some((range) => range.start <= span.start && overlaps(range, span)),
    );
  const offRecord = tagged('offRecord').flatMap(({ start, end, chance }): Request | [] =>
    chance >= SURE || end - start > 2 ? { type: 'off-record', start, end, isSure: chance >= SURE } : [],
  );
  const forget = tagged('forget').flatMap(({ start, end, chance }): Request | [] => {
    const target = chance >= SURE ? forgetTarget(slice(text, { start, end })) : undefined;
    return target === undefined ? [] : { type: 'forget', start, end, target };
  });
  return [...offRecord, ...forget];
}

/** Nothing is learned from a message that may be off the record, nor from the words of a request to forget. */
export const mayBeLearned = (statement: Range, requests: Request[]): boolean =>
  !requests.some((request) => request.type === 'off-record' || overlaps(request, statement));
