import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TAGS } from '../domain/model';
import { distil } from './distil';

/** A reader that tags the words in brackets: `[f …]` is a sure fact, `[a …]` an acceptance, `[m …]` implied. */
async function quoted(marked, before = [], next = '', chance = 1) {
  const NAMES = { f: 'fact', a: 'accept', m: 'implied', r: 'remember', o: 'referent', s: 'standing' };
  const text = marked.replace(/\[\w |\]/g, '');
  const spans = [...marked.matchAll(/\[(\w) (.*?)\]/g)].map(([, mark, words]) => [NAMES[mark], words]);
  const read = async ([passage]) => {
    const ranges = spans.map(([tag, words]) => [tag, passage.text.indexOf(words), words.length]);
    const tokens = [...passage.text.matchAll(/[\w']+|\S/g)].map(({ 0: word, index: start }) => {
      const [tag = 'none', from] = ranges.find(([, at, length]) => start >= at && start < at + length) ?? [];
      const tags = TAGS.map((one) => (one === tag ? chance : 0));
      return { start, end: start + word.length, tags, begins: +(start === from) };
    });
    return [{ context: [], text: tokens }];
  };
  const turns = before.map((words, i) => ({ id: `t${i}`, role: i % 2 ? 'assistant' : 'user', text: words }));
  return (await distil({ id: 'now', text, at: 0, before: turns, opening: turns[0], next }, { read })).drafts;
}
const textsOf = async (...message) => (await quoted(...message)).map(({ text }) => text);

describe('where a message is cut', () => {
  it.each([
    ["[f I'm coeliac], so what can I bake?", ["I'm coeliac"]],
    ['[f im coeliac] what can i bake', ['Im coeliac']],
    ["[f I live in Leeds] and [f I'm a nurse]", ['I live in Leeds', "I'm a nurse"]],
    ['[f I have asthma], are candles a problem', ['I have asthma']],
    ['[f 我有高血压]，早饭吃什么好', ['我有高血压']],
    ['[f 我不吃香菜]，帮我点个外卖', ['我不吃香菜']],
  ])('leaves the request out of %s', async (marked, texts) => expect(await textsOf(marked)).toEqual(texts));

  it.each([
    "[f I live in Leeds and I'm] a nurse",
    '[f I work at J]&J in Cork',
    "[f My coworker John's dad's] house is our office",
    '新买的是真[f 我GT7]',
    'When I travel, [f I eat fish]',
    "I don't think [f I like jazz]",
    '[f I eat meat], but never pork',
    "I'll be happy when [f I live in Spain]",
    'Best shoes for [f my flat feet]',
    '[f I drive an i30 N]',
    '[f I sleep well]',
    '[f I hate that]',
    '[f My knee is great]',
    '[f I have a car], not mine though',
    'My sister is visiting, [f she is vegan]',
    "No [o sesame]! [f I'm allergic]",
  ])('keeps all of %s', async (marked) => expect(await textsOf(marked)).toEqual([marked.replace(/\[\w |\]/g, '')]));

  it.each([
    ['[f i live in bristol n] [f i ride to work]', ['I live in bristol', 'I ride to work']],
    ['[f i work nights] & [f i hate mornings]', ['I work nights', 'I hate mornings']],
    ['[f i live in leeds coz] [f i teach law]', ['I live in leeds', 'I teach law']],
    ['[f 我住在成都]然后[f 我每天骑车]', ['我住在成都', '我每天骑车']],
    ['[f i moved to york] haha', ['I moved to york']],
    ['[f i sleep well] [f i work nights]', ['I sleep well', 'I work nights']],
    ['[f i take vitamin d] [f my wife is a nurse]', ['I take vitamin d', 'My wife is a nurse']],
  ])('drops a filler at a cut, and no other word: %s', async (marked, texts) =>
    expect(await textsOf(marked)).toEqual(texts),
  );

  it('makes no mention of a word that is left over beside a claim', async () => {
    expect(await textsOf('[m anyhoo] [f we sold the caravan]')).toEqual(['We sold the caravan']);
  });

  it('takes a short message whole for a mention', async () => {
    expect(await quoted('quick one. which oil does [m my skoda] take?')).toMatchObject([
      { text: 'Quick one. which oil does my skoda take?', confidence: 0.3 },
    ]);
  });

  it.each([
    'Translate this: [f I live in Leeds]',
    'He wrote "[f I live in Leeds] with my two dogs"',
    '[f my password is x]',
    '[f the word for the till is Quince#Monday4]',
  ])('keeps nothing of %s', async (marked) => expect(await textsOf(marked)).toEqual([]));

  it('gives whole words of the message that never overlap, whatever the reader tags', () => {
    const word = fc.constantFrom('i', 'my', 'and', 'she', 'what', 'if', 'not', 'dog,', 'Leeds.', 'live', 'so', 'tea?');
    const words = fc.array(fc.tuple(word, fc.constantFrom('', '', 'f', 'f', 'm')), { minLength: 1, maxLength: 14 });
    return fc.assert(
      fc.asyncProperty(words, async (parts) => {
        const text = parts.map(([one]) => one).join(' ');
        let end = 0;
        for (const { range, text: said } of await quoted(
          parts.map(([one, tag]) => (tag ? `[${tag} ${one}]` : one)).join(' '),
        )) {
          expect(said.toLowerCase()).toBe(text.slice(range.start, range.end).toLowerCase());
          expect([range.start >= end, /\w/.test((text[range.start - 1] ?? '') + (text[range.end] ?? ''))]).toEqual([
            true,
            false,
          ]);
          end = range.end;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('confidence', () => {
  it.each([
    ['[f my flat faces north]', [], 0.9],
    ['[f flats that face north]', [], 0.6],
    ['[f asthma in racehorses]', [], 0.6],
    ['[f north facing]', ['which plants', 'Which way does your flat face?'], 0.9],
  ])('at a chance of 0.85, %s after %j has confidence %d', async (marked, before, confidence) => {
    expect(await quoted(marked, before, '', 0.85)).toMatchObject([{ confidence }]);
  });

  it.each([
    ['[s always answer in short sentences]', true],
    ['[s shorter]', undefined],
  ])('%s is for all chats: %s', async (marked, standing) => expect(await quoted(marked)).toMatchObject([{ standing }]));
});

describe('the context', () => {
  const QUESTION = 'how do i back up the shop database';

  it.each([
    [
      'Two ways:\n1. **A replica**: live\n   - costs more\n2. **Dumps**: nightly',
      '[a ok, the second]',
      '2. Dumps: nightly',
    ],
    ['A) Fern\nB) Moss & Co\nC) Ivy', '[a ooh B]', 'B) Moss & Co'],
    ['- Red\n- Green\n- Blue', '[a the last one]', '- Blue'],
    ['Ideas: A) Fern, B) Moss & Co, C) Ivy.', '[a ooh B]', 'B) Moss & Co'],
    ['方案一：自建机房\n方案二：上云', '[a 就按方案二]', '方案二：上云'],
    ['1. A replica\n2. Nightly dumps', '[a the cheap one then]', 'A replica Nightly dumps'],
    ['Use nightly dumps.', '[a yeah do that]', 'Use nightly dumps.'],
  ])('of a choice from "%s" is the question and the option', async (reply, marked, assistant) => {
    expect(await quoted(marked, [QUESTION, reply])).toMatchObject([
      { kind: 'decision', context: { about: QUESTION, assistant } },
    ]);
  });

  it.each([
    ['the second! [a going with that for good]', '2. Nightly dumps'],
    ['第二个。[a 以后就按这样来]', '2. Nightly dumps'],
  ])('of %s is the option picked before the quotation, whatever the next reply says', async (marked, assistant) => {
    const drafts = await quoted(marked, [QUESTION, '1. A replica\n2. Nightly dumps'], 'Good, a replica costs more.');
    expect(drafts.at(-1).context.assistant).toBe(assistant);
  });

  it('of an unclear choice is the option that the next reply repeats', async () => {
    const [{ context }] = await quoted(
      '[a the cheap one]',
      [QUESTION, '1. A replica\n2. Nightly dumps'],
      'Dumps it is.',
    );
    expect(context.assistant).toBe('2. Nightly dumps');
  });

  it('of a short answer is its question, even if the reader missed it', async () => {
    expect(await quoted('shellfish', ['plan a dinner party menu', 'Happy to. Any allergies?'])).toMatchObject([
      { text: 'Shellfish', context: { assistant: 'Any allergies?' } },
    ]);
  });

  it('is left out when a claim is clear without it', async () => {
    expect((await quoted('[f I have two cats]', [QUESTION, 'Dumps. Anything else?']))[0].context).toBeUndefined();
  });

  it("holds at most 200 of the assistant's characters", async () => {
    const [{ context }] = await quoted('[a the first]', [QUESTION, `1. ${'very '.repeat(99)}long\n2. Short`]);
    expect(context.assistant.length).toBeLessThanOrEqual(200);
  });
});

describe('what is always kept', () => {
  it.each([
    ['[r Remember this]: the dentist tomorrow at 3pm', 'The dentist tomorrow at 3pm'],
    ['remember that the gate sticks in winter', 'The gate sticks in winter'],
    ['the bins go out on tuesday, [r keep that in mind]', 'The bins go out on tuesday'],
    ['记住这个：明天下午三点看牙', '明天下午三点看牙'],
  ])('%s', async (marked, text) => expect(await quoted(marked)).toMatchObject([{ text, confidence: 0.9 }]));

  it('does not include a question that begins with "remember"', async () => {
    expect(await quoted('Remember that film with the pig? Name it')).toEqual([]);
  });

  it('"remember that" alone refers to the previous exchange', async () => {
    expect(await quoted('remember that', ['what size are my wiper blades', 'They are 24 inches.'])).toMatchObject([
      { context: { about: 'what size are my wiper blades', assistant: 'They are 24 inches.' } },
    ]);
  });

  it.each(["what helps a headache, i can't take ibuprofen", '我青霉素过敏 嗓子疼吃什么'])(
    'a safety fact that the reader missed in "%s"',
    async (text) => expect(await quoted(text)).toHaveLength(1),
  );
});
