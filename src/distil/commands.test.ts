import { describe, expect, it } from 'vitest';
import { asksNotToSave, forgetTarget, kindsTakenBack } from './commands';

describe('going off the record', () => {
  it.each([
    "I'm broke, don't save this",
    'off the record: I am leaving',
    'this stays between us. I failed',
    "I'd rather you didn't keep this one",
    'please forget I told you that',
    '这条别记，我欠了钱',
    '别写进记忆，我在找工作',
  ])('is asked for by "%s"', (text) => expect(asksNotToSave(text)).toBe(true));

  it.each([
    "don't save the file as csv",
    "I don't remember that, what was it",
    'what does off the record mean',
    "translate into German: don't save this, it is private",
    "```\n// don't save this\n```",
    '老师说这个公式不用记',
    '我看完就忘，怎么办',
  ])('is not asked for by "%s"', (text) => expect(asksNotToSave(text)).toBe(false));
});

describe('a request to forget', () => {
  it.each([
    ['please forget what I said about my divorce', 'my divorce'],
    ['forget that', ''],
    ['把我之前说的房贷的事忘掉', '房贷'],
    ['forget it', undefined],
    ["don't forget the salt", undefined],
  ])('reads "%s"', (request, target) => expect(forgetTarget(request)).toBe(target));

  it('lets "scrap that" undo a choice but not an allergy', () => {
    expect(kindsTakenBack('actually, scrap that, make it shorter')).toEqual(['decision']);
  });
});
