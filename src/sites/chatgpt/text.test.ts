import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replyText } from './reply-text';
import { typedText } from './typed-text';

const escaped = (typed) =>
  typed
    .replace(/[\\_#*<`&[\]]/g, '\\$&')
    .replace(/^ /gm, '&#x20;')
    .replaceAll('\n', '\\\n');

test('unescaping restores any typed text', () => {
  const pieces = fc.constantFrom(...'\\_#*<`&[]( a\n中', '&#x20;', '```', '<memory>');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (typed) => void expect(typedText(escaped(typed), true)).toBe(typed)),
    { seed: 1, numRuns: 2000 },
  );
});

test.for([
  ['see [https://a.test/x\\_y](https://a.test/x_y)', 'see https://a.test/x_y'],
  [
    'key ghp\\_abc and [a.test](http://a.test), [docs](https://a.test)',
    'key ghp_abc and a.test, [docs](https://a.test)',
  ],
  ['**a**\\\n`\\d\\_` b\n\n```\nc\\\n\\.\n```', '**a**\n`\\d\\_` b\n\n```\nc\\\n\\.\n```'],
])('%j is recognised as escaped without the site’s format field', ([stored, typed]) => {
  expect(typedText(stored, false)).toBe(typed);
});

test.for(['curl x \\\n  -H y', 'C:\\Users\\me \\\\server', 'match \\d+\\.\\d+ in \\[a\\]'])(
  '%j is plain text and is not changed',
  (typed) => expect(typedText(typed, false)).toBe(typed),
);

test('a reply keeps the text of its entity and link tokens, and drops other tokens', () => {
  const token = (...parts) => `\uE200${parts.join('\uE202')}\uE201`;
  const stored = `Visit ${token('entity', '["city","Graz","Austria"]')} by ${token('url', 'train', 'turn0')}. ${token('cite', 'turn0')}${token('entity', '["cut')}${token('image_group', JSON.stringify({ query: 'x'.repeat(5000) }))}`;
  expect(replyText(stored)).toBe('Visit Graz by train.');
});

test.for(['`', '```\n', '[', '[a', '\\', '\uE200', '【', '&#x'])(
  'a million repetitions of %j take linear time',
  (piece) => {
    const startedAt = performance.now();
    for (const text of [piece.repeat(1e6), piece + 'a'.repeat(1e6)]) {
      typedText(text, true);
      typedText(text, false);
      replyText(text);
    }
    expect(performance.now() - startedAt).toBeLessThan(4000);
  },
);
