import { estimateTokenCount } from 'tokenx';
import type { RecallItem } from '../domain/recall';
import { renderBlock } from '../text/block';

export const blockTokens = (items: RecallItem[], message: string): number =>
  estimateTokenCount(renderBlock(items, message));
