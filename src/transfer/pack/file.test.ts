import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { FROZEN_PASSPHRASE, frozenUrl } from '../../../test/support/frozen';
import { accept, createMember } from '../../../test/support/packs';
import { PACK_FORMAT, readPack } from './file';

const frozen = (name) => readFileSync(frozenUrl(`pack-${name}.keepsake-pack`), 'utf8');
const plain = frozen(PACK_FORMAT);

describe('a pack file', { timeout: 60_000 }, () => {
  it.each(range(1, PACK_FORMAT + 1))('of format %i opens, and so does its encrypted update', async (format) => {
    const reader = await createMember();
    await accept(reader, new Blob([frozen(format)]));
    expect(await reader.memories()).toEqual(['active: my cat is Tom', 'active: my city is Graz']);
    await accept(reader, new Blob([frozen(`${format}-encrypted`)]), { passphrase: FROZEN_PASSPHRASE });
    expect(await reader.memories()).toEqual(['active: my cat is Tom', 'active: 我们周五吃鱼']);
  });

  it('survives other spacing and line ends', async () => {
    for (const text of [JSON.stringify(JSON.parse(plain)), `\ufeff${plain.replaceAll('\n', '\r\n')}`])
      expect(await readPack(new Blob([text]))).toEqual(await readPack(new Blob([plain])));
  });

  it.each([
    ['that is empty', '', 'not-a-pack'],
    ['that is a backup', '{"format":"keepsake-backup","version":1}', 'not-a-pack'],
    ['of a newer format', plain.replace(/"version": \d+/, '"version": 99'), 'pack-too-new'],
    ['that is cut off', plain.slice(0, -50), 'pack-altered'],
    ['with a quotation added', plain.replace('"kind"', '"quote": "hello", "kind"'), 'pack-altered'],
    ['with too long a statement', plain.replace('Tom', 'x'.repeat(2000)), 'pack-altered'],
    [
      'whose sealed part is damaged',
      frozen(`${PACK_FORMAT}-encrypted`).replace('"sealed": "', '$&AAAA'),
      'pack-altered',
    ],
  ])('%s is refused with its cause', async (_, text, code) => {
    await expect(readPack(new Blob([text]), FROZEN_PASSPHRASE)).rejects.toMatchObject({ code });
  });
});
