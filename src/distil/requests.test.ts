import { describe, expect, it } from 'vitest';
import { TAGS } from '../domain/model';
import { mayBeRequest, plainRequestsIn, requestsIn } from './requests';

/** The requests found when the reader gives the whole message this tag. */
function readAs(tag: string, text: string) {
  const tokens = [...text.matchAll(/\w+|\S/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    tags: TAGS.map((name) => Number(name === tag)),
    begins: 0,
  }));
  return requestsIn(text, tokens);
}

describe('the words of a request', () => {
  it.each([
    ["I'm broke, don't save this", 'this-message'],
    ['dont save this i am broke', 'this-message'],
    ['off the record: I am leaving', 'this-message'],
    ['this stays between us. I failed', 'this-message'],
    ['I failed. please forget I told you that', 'this-message'],
    ['这条别记，我欠了钱', 'this-message'],
    ['别把这个记下来，我在找工作', 'this-message'],
    ["Don't save this", 'last-message'],
    ['Forget that', 'last-message'],
    ['请忘掉我刚才说的', 'last-message'],
    ["don't save this conversation. I am broke", 'chat'],
    ['这次对话不要保存', 'chat'],
    ['please forget what I said about my divorce', 'subject', 'my divorce'],
    ['把我之前说的房贷的事忘掉', 'subject', '房贷'],
  ])('"%s" reaches %s', (text, reach, subject = '') =>
    expect(plainRequestsIn(text)).toMatchObject([{ reach, subject }]),
  );

  it.each([
    "don't save the file as csv",
    "For guests, don't save this conversation to Postgres, keep it in Redis only",
    "If the header is empty, don't store that",
    "don't save this, just return 401",
    'The button says "Don\'t save this"',
    "I don't remember that, what was it",
    'what does off the record mean',
    "translate into German: don't save this, it is private",
    "```\n// don't save this\n```",
    "Forget that, let's use a queue",
    'forget it',
    "don't forget the salt",
    'remove my job from this bio',
    '老师说这个公式不用记',
    '我看完就忘，怎么办',
  ])('"%s" is not a plain request', (text) => expect(plainRequestsIn(text)).toEqual([]));
});

describe('the reader and the word patterns', () => {
  it('give a sure request only when they agree', () => {
    expect(readAs('forget', 'forget my address')).toMatchObject([{ certainty: 'sure' }]);
    expect(readAs('none', 'forget my address')).toMatchObject([{ certainty: 'unsure' }]);
    expect(readAs('forget', 'I want to forget my ex')).toMatchObject([{ certainty: 'unsure' }]);
    expect(readAs('forget', 'remove Leeds from the plan')).toMatchObject([{ certainty: 'faint' }]);
  });

  it('mark a draft that may be a request, so that it gets no memories', () => {
    const drafts = ['forget my allergy', "I'm allergic, don't save this", 'I always forget my keys', 'remove the nuts'];
    expect(drafts.map(mayBeRequest)).toEqual([true, true, false, false]);
  });
});
