import { createDecipheriv, scryptSync } from 'node:crypto';
import { expect, it } from 'vitest';
import { createKey, keyFromPassphrase, keyParamsSchema } from './passphrase';

it('encrypts with scrypt and AES-256-GCM in a way that Node can decrypt', { timeout: 60_000 }, async () => {
  const { recipe, cipher } = await createKey('ｃａｆｅ\u0301 au lait 咖啡');
  const sealed = await cipher.encrypt(Buffer.from('hello'), 'here');
  const cost = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
  const secret = scryptSync('café au lait 咖啡', Buffer.from(recipe.salt, 'base64'), 32, cost);
  const decipher = createDecipheriv('aes-256-gcm', secret, sealed.subarray(0, 12));
  decipher.setAAD(Buffer.from('here')).setAuthTag(sealed.subarray(-16));
  expect(Buffer.concat([decipher.update(sealed.subarray(12, -16)), decipher.final()]).toString()).toBe('hello');

  expect(await cipher.encrypt(Buffer.from('hello'), 'here')).not.toEqual(sealed);
  await expect(cipher.decrypt(sealed, 'there')).rejects.toThrow('operation');
  await expect(keyFromPassphrase(recipe, 'cafe au lait 咖啡')).rejects.toMatchObject({ code: 'wrong-passphrase' });
  expect([2 ** 10, 2 ** 17, 2 ** 30].map((N) => keyParamsSchema.safeParse({ ...recipe, N }).success)).toEqual([
    false,
    true,
    false,
  ]);
});

it('refuses a short passphrase', async () => {
  await expect(createKey('123456789')).rejects.toMatchObject({ code: 'short-passphrase' });
});
