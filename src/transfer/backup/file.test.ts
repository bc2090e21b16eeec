import { beforeAll, describe, expect, it, vi } from 'vitest';
import { backUp, restore } from '../../../test/support/backups';
import { createUser } from '../../../test/support/user';
import { checkBackup } from './restore';

vi.mock('@noble/hashes/scrypt.js', () => import('../../../test/support/quick-keys'));
vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

describe.each([
  ['a plain backup', undefined],
  ['an encrypted backup', 'correct horse battery'],
])('%s', (_, passphrase) => {
  let text;
  let lines;
  const verdictOn = (content, given = passphrase) =>
    checkBackup(new Blob([content]), { passphrase: given }).then(
      () => 'whole',
      ({ code }) => code,
    );

  beforeAll(async () => {
    const user = await createUser();
    await user.chat('a', ['my city is Graz', '我住在成都\u2028\r\n"😀"']);
    await user.add('my drink is tea');
    text = await (await backUp(user, passphrase)).text();
    lines = text.trimEnd().split('\n');
  });

  it('has readable text only if it is plain, and needs the passphrase only if it is encrypted', async () => {
    expect([text.includes('is Graz'), await verdictOn(text, 'another passphrase')]).toEqual(
      passphrase ? [false, 'wrong-passphrase'] : [true, 'whole'],
    );
  });

  it('is read after an editor has saved it again', async () => {
    for (const saved of [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), text.trimEnd(), `${text}\n\n`])
      expect(await verdictOn(saved)).toBe('whole');
  });

  it('is reported as cut off, wherever it is cut', async () => {
    const ends = [...text.matchAll(/\n/g)].slice(0, -1).flatMap(({ index }) => [index - 1, index, index + 1]);
    for (let end = 40; end < text.length - 5; end += 97) ends.push(end);
    for (const end of [...ends, text.length - 5]) expect(await verdictOn(text.slice(0, end))).toBe('backup-cut-off');
  });

  it('is reported as damaged when a character changes, or a line is lost, moved or added', async () => {
    const at = text.length - lines.at(-1).length - 20;
    const changed = text.slice(0, at) + (text[at] === '1' ? '2' : '1') + text.slice(at + 1);
    const others = [lines.toSpliced(1, 1), [lines[0], ...lines.slice(1).toReversed()], [...lines, lines[1]]];
    for (const content of [changed, ...others.map((some) => `${some.join('\n')}\n`)])
      expect(await verdictOn(content)).toBe('backup-damaged');
  });

  it('is refused if its format is newer, and other files are refused as not being backups', async () => {
    expect(await verdictOn(text.replace(/"version":\d+/, '"version":999,"whatever":[]'))).toBe('backup-too-new');
    for (const other of ['', '[]', 'PK\u0003\u0004', 'x'.repeat(100_000)])
      expect(await verdictOn(other)).toBe('not-a-backup');
  });

  it('changes nothing unless it is complete', async () => {
    const user = await createUser();
    const before = await user.dump();
    await expect(restore(user, new Blob([text.slice(0, -9)]), passphrase)).rejects.toThrow('missing');
    expect(await user.dump()).toBe(before);
    await restore(user, new Blob([text]), passphrase);
    expect(await user.memories()).toEqual(['active: My city is Graz', 'active: my drink is tea']);
    expect((await user.store.list('turns'))[0][1][2].text).toBe('我住在成都\u2028\r\n"😀"');
  });
});
