import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCode, createCode, keysOf } from './code';
import { decryptFile, encryptFile } from './file';
import { createName, labelOf } from './names';
import { hashesIn, treeOf, valueOf } from './pieces';

const CODE = 'JJQN-927C-AM75-NG74-Y1MY-GG2X-8DJR-SZ95';

test('a code may be typed in any case, with any spaces or dashes, and a typo is detected', () => {
  const fullWidth = CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const typed of [CODE.toLowerCase(), ` ${CODE.replaceAll('-', ' ')}\n`, CODE.replaceAll('-', '–'), fullWidth])
    expect(checkCode(typed)).toBe(CODE);
  const slips = [...CODE].map((letter, i) => CODE.slice(0, i) + (letter === 'X' ? 'Y' : 'X') + CODE.slice(i + 1));
  for (const typed of [...slips, '', CODE.slice(0, -5), `${CODE}-0000-0000`, '同步码'])
    expect(() => checkCode(typed)).toThrow('mistyped-code');
  expect(createCode()).not.toBe(createCode());
});

test('a file’s bucket can be read only with the code, also from a conflicted copy', async () => {
  const [keys, others] = [await keysOf(CODE), await keysOf(createCode())];
  const { id, name } = createName(keys, 260);
  const copies = [' 2', ' (conflicted copy 2026-03-01)', '.sync-conflict-20260301-120000-ABCDEFG', '-冲突副本'];
  for (const one of [name, `${name}.conflict1`, ...copies.map((mark) => `${id}${mark}.ksync`)])
    expect(labelOf(keys, one)).toEqual({ id, format: 1, bucket: 260 });
  expect(labelOf(others, name)).toBeUndefined();
  expect(labelOf(keys, name.replace(/^./, id[0] === '0' ? '1' : '0'))).toBeUndefined();
  const labels = Array.from({ length: 20 }, () => createName(keys, 260).id.slice(24, 30));
  expect(new Set(labels).size).toBeGreaterThan(15);
});

test('a file decrypts only if it is complete and has the right name and code', async () => {
  const keys = await keysOf(CODE);
  const content = { device: 'one', at: 1, replaces: [], roots: [], pieces: [['hash', '茶']] };
  const bytes = await encryptFile(keys, 'id', content);
  expect(await decryptFile(keys, 'id', bytes)).toEqual(content);
  expect(await decryptFile(keys, 'other', bytes)).toBeUndefined();
  expect(await decryptFile(await keysOf(createCode()), 'id', bytes)).toBeUndefined();
  for (let length = 0; length < bytes.length; length++)
    expect(await decryptFile(keys, 'id', bytes.subarray(0, length))).toBeUndefined();
});

test('any JSON can be rebuilt from its pieces', () => {
  const tricky = fc.constantFrom(['piece', 'x'], ['join', []], 'long '.repeat(200));
  const values = fc.array(fc.oneof(fc.jsonValue(), tricky), { maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(values, (value) => {
      const pieces = new Map();
      const tree = treeOf(value, pieces);
      expect(hashesIn(tree, pieces)).toEqual(new Set(pieces.keys()));
      const sorted = (one) => JSON.stringify(treeOf(one, new Map()));
      expect(JSON.parse(JSON.stringify(valueOf(tree, pieces)))).toEqual(JSON.parse(JSON.stringify(value)));
      expect(sorted(valueOf(tree, pieces))).toBe(sorted(value));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('one more item adds few pieces to a long list', () => {
  const items = Array.from({ length: 5000 }, (_, i) => ({ text: `turn ${i} `.repeat(80), at: i }));
  const pieces = new Map();
  treeOf({ a: 1, items }, pieces);
  const before = pieces.size;
  treeOf({ items: [...items, { text: 'new' }], a: 1 }, pieces);
  expect(pieces.size - before).toBeLessThan(5);
});
