import { memoize, sumBy } from 'es-toolkit';
import { estimateTokenCount } from 'tokenx';
import type { RecallItem } from '../domain/recall';
import { renderBlock } from '../text/block';

/** Returns a function that estimates a block's tokens. A block grows line by line, so each line is counted only once. */
export function createBlockSizer(message: string): (items: RecallItem[]) => number {
  const tokensIn = memoize((line: string) => estimateTokenCount(line));
  return (items) => sumBy(renderBlock(items, message).split(/(?<=\n)/), (line) => tokensIn(line));
}
