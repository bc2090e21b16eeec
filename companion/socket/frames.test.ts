import { Readable } from 'node:stream';
import { chunk } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, messagesIn } from './frames';

async function read(chunks: Buffer[]) {
  const messages = [];
  for await (const message of messagesIn(Readable.from(chunks))) messages.push(message);
  return messages;
}

test('messages are read whole, however the stream is split into chunks', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme' })),
      fc.integer({ min: 1, max: 40 }),
      async (messages, size) => {
        const bytes = messages.flatMap((message) => [...frameOf(message)]);
        expect(await read(chunk(bytes, size).map((part) => Buffer.from(part)))).toEqual(messages);
      },
    ),
    { seed: 1 },
  ));

test('a message of 1 MiB passes, and one byte more does not', async () => {
  const largest = 'x'.repeat(2 ** 20 - '""'.length);
  expect(await read([frameOf(largest)])).toEqual([largest]);
  expect(() => frameOf(`${largest}x`)).toThrow('limit is 1 MiB');
});
