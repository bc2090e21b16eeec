import { describe, expect, it } from 'vitest';
import { isRepetition, judge } from './judge';

const chances = (some) => ({ duplicate: 0, complement: 0, conflict: 0, coexist: 0, amends: 0, ...some });
const claim = (text, chat = text, context = undefined) => ({ text, context, source: { chat, turn: 't', quote: text } });

describe('a rule never overrules the reader that both stand', () => {
  it.each([
    ['My daughter Maria is 5', 'My daughter Jane is 9'],
    ['I work at Siemens', 'I work at home on Fridays'],
    ['My car is a VW Golf', 'My car is insured with Aviva'],
    ['I pay 900 in rent', 'I pay 950 in rent'],
  ])('"%s", "%s"', (earlier, later) =>
    expect(judge(claim(earlier), claim(later), chances({ coexist: 1 }), 0.9)).toBe('coexist'),
  );
});

describe('a merger that the reader is sure of', () => {
  it.each([
    ['I have a dog', 'I have a dog called Rex', 'complement', 'complement'],
    ["I'm vegetarian", "I don't eat meat", 'duplicate', 'duplicate'],
    ['I take 50mg', 'My dose is 100mg', 'duplicate', 'unsure'],
    ['I moved from Graz to Porto', 'I moved from Porto to Berlin', 'duplicate', 'unsure'],
    ["I love Greggs' sausage rolls", "I love Greggs' vegan sausage rolls", 'complement', 'coexist'],
    ["I love Greggs' sausage rolls", "I love Greggs' vegan sausage rolls", 'duplicate', 'coexist'],
  ])('"%s", "%s" as %s is %s', (earlier, later, verdict, relation) =>
    expect(judge(claim(earlier), claim(later), chances({ [verdict]: 1 }), 0.9)).toBe(relation),
  );
});

it.each([
  ['I play golf', '我打高尔夫', 0.95, 'duplicate'],
  ['I play golf', '我打台球', 0.8, 'coexist'],
  ['I studied law', "I'm doing a master's in tax", 0.7, 'coexist'],
])('"%s" and "%s", taken for the same at a similarity of %d, are %s', (earlier, later, similarity, relation) =>
  expect(judge(claim(earlier), claim(later), chances({ duplicate: 1 }), similarity)).toBe(relation),
);

it.each([
  [0.7, 'amends'],
  [0.5, 'coexist'],
])('a slip admitted in another chat, at a similarity of %d, is %s', (similarity, relation) => {
  const [earlier, later] = [claim('The wedding is in Lyon'), claim('My mistake, the wedding is in Dijon')];
  expect(judge(earlier, later, chances({ coexist: 1 }), similarity)).toBe(relation);
});

it('a plan that expires retires another plan, but nothing that lasts', () => {
  const trip = { ...claim("I'm flying to Rome on Friday"), validUntil: 2 };
  const earlier = [claim('I moved to Ghent'), { ...claim("I'm flying to Rome on Monday"), validUntil: 1 }];
  expect(earlier.map((one) => judge(one, trip, chances({ conflict: 1 }), 0.9))).toEqual(['amends', 'conflict']);
});

describe('in chats about different things', () => {
  const shop = claim('We use Postgres', 'a', { about: 'schema for the shop' });

  it('the same words are no repetition', () => {
    expect(isRepetition(shop, claim('We use Postgres', 'b', { about: 'speed up my blog' }))).toBe(false);
    expect(isRepetition(shop, claim('we use postgres!', 'b', { about: 'shop backups' }))).toBe(true);
  });

  it('a contradiction retires nothing', () => {
    const verdicts = ['speed up my blog', 'shop backups'].map((about) =>
      judge(shop, claim('We use MySQL', 'b', { about }), chances({ conflict: 1 }), 0.9),
    );
    expect(verdicts).toEqual(['amends', 'conflict']);
  });
});

describe('a change that the reader doubts', () => {
  const doubt = chances({ amends: 0.3, coexist: 0.7 });

  it.each([
    ['The party is capped at 300', 'The party can go to 550', 0.4, 'amends'],
    ['My daughter is two', 'We are staying home that week', 0.4, 'coexist'],
    ['My daughter is two', 'She turned three', 0.6, 'amends'],
  ])('between "%s" and "%s" at a similarity of %d is %s', (earlier, later, similarity, relation) =>
    expect(judge(claim(earlier), claim(later), doubt, similarity)).toBe(relation),
  );

  it('does not count the context that two claims of one chat share', () => {
    const said = (text) => claim(text, 'chat', { about: 'planning the launch' });
    expect(judge(said('The venue is booked'), said('Posters are printed'), doubt, 0.6)).toBe('coexist');
  });
});

it('a distant claim goes with an earlier one that it surely changes, but never outdates it', () =>
  expect(judge(claim('We use Excel'), claim('The books are on Xero now'), chances({ conflict: 0.98 }), 0.22)).toBe(
    'amends',
  ));

it('an unrelated statement does not amend a standing instruction, with which it would go to every chat', () => {
  const instruction = { ...claim('Always give me feet and inches'), standing: true };
  const later = [claim('It is to be a heat pump after all'), { ...claim('Always use metres'), standing: true }];
  expect(later.map((one) => judge(instruction, one, chances({ amends: 0.9 }), 0.4))).toEqual(['coexist', 'amends']);
});
