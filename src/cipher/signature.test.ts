import { expect, test } from 'vitest';
import { createSigningKey, isMemberCode } from './signature';

test('accepts only one encoding of a public key as a member code', async () => {
  const point = Buffer.from((await createSigningKey()).code, 'base64url');
  const codes = [4, 6, 7].map((form) => Buffer.from([form, ...point.subarray(1)]).toString('base64url'));
  expect(await Promise.all(codes.map(isMemberCode))).toEqual([true, false, false]);
});
