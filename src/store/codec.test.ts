import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { decode, encode } from './codec';

const roundTrip = (value) => decode('turnWords', encode('turnWords', value));
const noise = (length) => new Uint8Array(createHash('shake256', { outputLength: length }).digest());

test('a decoded row is not changed by decoding another', () => {
  const row = (n) => ({
    text: `row ${n}`,
    bytes: new Uint8Array(64).fill(n),
    times: new Float64Array(8).fill(n),
    lengths: new Uint32Array(8).fill(n),
  });
  expect([1, 2].map((n) => roundTrip(row(n)))).toEqual([row(1), row(2)]);
});

test.for([2 ** 20 - 8, 2 ** 20 - 7, 2 ** 20, 2 ** 21])('a compressed row of about %i bytes is read whole', (length) => {
  for (const bytes of [new Uint8Array(length).fill(7), noise(length)])
    expect(Buffer.compare(roundTrip(bytes), bytes)).toBe(0);
});

test('a damaged compressed row is an error', () => {
  expect(() => decode('turns', encode('turns', 'words '.repeat(50)).slice(0, 9))).toThrow('unexpected EOF');
});

test.for(['claimIndexes', 'profile'] as const)('a row of %s outlives its body, whatever its alignment', (table) => {
  for (const stamp of ['', 'a', 'ab', 'abc']) {
    const row = { stamp, key: noise(32), vectors: { values: new Int8Array(8).fill(-3), signs: Int32Array.of(1, -2) } };
    const body = encode(table, row);
    const decoded = decode(table, body);
    body.fill(0);
    expect(decoded).toEqual(row);
  }
});
