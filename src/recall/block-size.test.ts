import fc from 'fast-check';
import { estimateTokenCount } from 'tokenx';
import { expect, it } from 'vitest';
import { renderBlock } from '../text/block';
import { createBlockSizer } from './block-size';

it('counts as many tokens line by line as in the whole block', () => {
  const piece = fc.constantFrom('word', 'internationalisation', '42', '.', '!?', ' ', '\n', '成都', '。', 'é', '🙂');
  const item = fc.array(piece).map((pieces) => ({ kind: 'fact', text: pieces.join(''), why: { type: 'meaning' } }));
  const property = fc.property(fc.array(item), fc.constantFrom('hello', '你好'), (items, message) => {
    expect(createBlockSizer(message)(items)).toBe(estimateTokenCount(renderBlock(items, message)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
