import { describe, expect, it } from 'vitest';
import { findSecrets, redact } from './secrets';

const clean = (text) => redact(text, findSecrets(text));
// Joined here so that scanners do not take these made-up keys for real ones.
const key = (...parts) => parts.join('');

describe('secrets', () => {
  it.each([
    ['the wifi password is %s, how do I share it', 'marmalade'],
    ['my password for the bank is "%s"', 'correct horse staple'],
    ['I changed my password to %s yesterday', 'Blue$ky42'],
    ['login admin / pw %s', 'hunter22'],
    ['DB_PASSWORD=%s', 's3cr3t-value'],
    ['{"api_key": "%s"}', 'abcdefabcdefabcdef'],
    ['postgres://app:%s@db.internal/main', 'p4ssw0rd'],
    ['getting 401 with %s', key('sk-', 'proj-a1B2c3D4e5F6g7H8')],
    ['token %s leaked', key('ghp', '_16Cabcdefghij0123456789')],
    ['Authorization: Bearer %s', 'abc123def456ghi789'],
    ['it printed %s', 'wJalrXUtnF3MI/K7MDENG/bPxRfiCY9zK2aQ'],
    ['pay with %s please', '4111 1111 1111 1111'],
    ['charge %s', '4012888888881881'],
    ['my pin is %s', '4821'],
    ['I sign in everywhere with %s, always have', 'otterly77'],
    ['the keypad by the garage takes %s', '51937'],
    ['my security answer is %s, too easy?', 'Elm Road'],
    ['大门门禁输 %s 就能进', '7719'],
    ['取款密码是%s', '六二零四一八'],
    ['my passport number is %s and it expires soon', 'K1234567'],
    ['account number %s', '31926819'],
    ['send it to %s', 'DE89 3704 0044 0532 0130 00'],
    ['ssn %s', '078-05-1120'],
    ['我的密码是%s，帮我看看强度', 'Zhang@1988'],
    ['路由器密码%s够安全吗', '88886666'],
    ['身份证%s帮我填表', '11010519491231002X'],
    ['工资卡号是%s', '6222 0212 3456 7890 123'],
    ['seed phrase: %s', 'apple river stone cloud maple tiger lemon frost eagle piano honey amber'],
  ])('removes the secret from "%s"', (template, secret) => {
    expect(clean(template.replace('%s', () => secret))).toBe(template.replace('%s', '[redacted]'));
  });

  it.each([
    'the password is wrong and the token is expired',
    'I use a password manager and my login is slow',
    'const token = await getToken();',
    'password: ${DB_PASSWORD}',
    'commit 3f786850e387550fdab836ed7e6dc881de23001b broke HW-4412',
    'request 123e4567-e89b-12d3-a456-426614174000 at 1735689600000',
    'call getUserAccountSettingsByOrganisationId2 first',
    'my graphics card has 24 GB',
    'login returns 401 since 2024, on port 3000',
    'passwords are hashed with sha256crypt',
    '登录页每天有 12500 人访问',
    'use sk-learn-compatible estimators',
    'the secret is to rest the dough',
    '密码学里的哈希是什么',
  ])('leaves "%s" alone', (text) => {
    expect(clean(text)).toBe(text);
  });
});
