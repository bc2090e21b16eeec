import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DAY } from '../domain/time';
import { dayOf, periodAskedAbout } from '../text/dates';
import { timingOf } from './timing';

const WEDNESDAY = new Date(2024, 3, 10, 12).getTime();

describe('a statement made on Wednesday 2024-04-10', () => {
  it.each<[string, string?, string?]>([
    ['I moved yesterday', '2024-04-09'],
    ['I quit last month', '2024-03'],
    ['i quit this month', '2024-04'],
    ["I've been vegan since June", '2023-06'],
    ['I start at Norda next month', '2024-05'],
    ['I ran this morning', '2024-04-10'],
    ['I sold the flat three weeks ago', '2024-03-18 – 2024-03-24'],
    ['we met in June last year', '2023-06'],
    ['I joined on 3 August 2015', '2015-08-03'],
    ['Sitting the bar exam in july', '2024-07', '2024-08-03'],
    ['the wedding is in December', '2024-12', '2025-01-03'],
    ["I'm in a cast until May", '2024-05', '2024-06-03'],
    ['My viva is on 2 May', '2024-05-02', '2024-05-05'],
    ['my viva is on friday 3 may', '2024-05-03', '2024-05-06'],
    ['my flight is booked for 3 May', '2024-05-03', '2024-05-06'],
    ['My viva is on 10 April', '2024-04-10'],
    ["I'm on call in April", undefined],
    ["I'm working nights in April", '2024-04', '2024-05-03'],
    ['I got tickets for this Friday', '2024-04-12', '2024-04-15'],
    ["I'm flying on Friday next week", '2024-04-19', '2024-04-22'],
    ['my train is tomorrow at 7am, get me up', '2024-04-11', '2024-04-14'],
    ['dentist the day after tomorrow', '2024-04-12', '2024-04-15'],
    ['my exam is in two weeks', '2024-04-22 – 2024-04-28', '2024-05-01'],
    ["I'm in Rome from 10 to 17 June", '2024-06-10 – 2024-06-17', '2024-06-20'],
    ['away june 28 to july 3, no laptop', '2024-06-28 – 2024-07-03', '2024-07-06'],
    ["I'm in Rome from 8 to 12 April", '2024-04-08 – 2024-04-12', '2024-04-15'],
    ["I'm teaching from May to August", '2024-05 – 2024-08', '2024-09-03'],
    ['we are skiing from Dec 28 to Jan 3, 2025', '2024-12-28 – 2025-01-03', '2025-01-06'],
    ["I'm part-time from 3 May", '2024-05-03'],
    ["I'm coeliac and I fly to Rome next week", '2024-04-15 – 2024-04-21'],
    ['我在武汉当护士 下周要去北京培训', '2024-04-15 – 2024-04-21'],
    ["Next week, I'm in Rome", '2024-04-15 – 2024-04-21', '2024-04-24'],
    ['我昨天搬到了杭州', '2024-04-09'],
    ['我上个月辞职了', '2024-03'],
    ['我去年做过手术', '2023'],
    ['我们2015年的8月3号搬进来的', '2015-08-03'],
    ['我明年3月5号考试', '2025-03-05', '2025-03-08'],
    ['我下周去成都出差', '2024-04-15 – 2024-04-21', '2024-04-24'],
    ['我们下周一起去成都', '2024-04-15 – 2024-04-21', '2024-04-24'],
    ['我下周三去成都', '2024-04-17', '2024-04-20'],
    ['我三天后面试', '2024-04-13', '2024-04-16'],
    ['我六月考研究生', '2024-06', '2024-07-03'],
    ['我6月10日到17日在东京', '2024-06-10 – 2024-06-17', '2024-06-20'],
    ['我六月二十八号到七月三号休假', '2024-06-28 – 2024-07-03', '2024-07-06'],
    ["I'm staying with my aunt temporarily", undefined, '2024-07-09'],
  ])('%s', (text, label, until) => {
    const { period, validUntil } = timingOf(text, WEDNESDAY);
    expect([period?.label, validUntil && dayOf(validUntil)]).toEqual([label, until]);
  });

  it.each([
    'I moved to Leeds on February 10th',
    'I met her in June',
    'I booked a flight on 3 May',
    'my viva is on 2 April',
    'I work 3 days in a week',
    "I'm working 3 days in a week",
    'I can read a novel in two days',
    "I'm flying next Friday",
    'I work from home on Friday',
    "I'm working Monday to Friday",
    'I go skiing in December',
    "I haven't drunk for six years",
    "I've been vegan for three weeks",
    'my sister was pregnant then',
    'My birthday is 3 May',
    'I swim every Tuesday',
    'My daughter April is 4',
    "I'm knitting a scarf for June",
    "I'm staying in May's flat",
    'I may march',
    "it's my last year at school",
    'I prefer Markdown',
    'the party is on 30 February',
    'I left yesterday and fly back next month',
    '我怀过两次，孩子三个月大',
    '我目前年薪三十万',
    '我周五在家办公',
    '我六月入职的',
  ])('"%s" has no certain date', (text) => expect(timingOf(text, WEDNESDAY)).toEqual({}));
});

describe('a question asked on Wednesday 2024-04-10', () => {
  it.each([
    ["what's coming up in May?", '2024-05'],
    ['whats planned for march', '2025-03'],
    ['what did I do in May?', '2023-05'],
    ['anything in april?', '2024-04'],
    ['what did I work on last week?', '2024-04-01 – 2024-04-07'],
    ['what have I got on Monday', '2024-04-15'],
    ['what am I doing this weekend', '2024-04-13 – 2024-04-14'],
    ['what did we decide in the past 3 days', '2024-04-07 – 2024-04-10'],
    ['anything due in the next two weeks?', '2024-04-10 – 2024-04-24'],
    ['下个月有什么安排', '2024-05'],
    ['我五月做了什么', '2023-05'],
    ['我上周五聊了什么', '2024-04-05'],
    ['may I ask something?', undefined],
  ])('%s', (text, label) => expect(periodAskedAbout(text, WEDNESDAY)?.label).toBe(label));
});

// The expected days are counted in UTC, which has no summer time, and without date-fns.
describe.each(['UTC', 'America/Los_Angeles', 'America/Santiago', 'Asia/Shanghai', 'Pacific/Auckland'])(
  'on any day, at any hour, in %s',
  (zone) => {
    afterEach(() => void vi.unstubAllEnvs());
    const iso = (year: number, month: number, day: number) => new Date(Date.UTC(year, month, day)).toISOString();
    const days = fc.date({ min: new Date('2023-01-01'), max: new Date('2029-12-31'), noInvalidDate: true });
    const monthEnds = fc.integer({ min: 1, max: 80 }).map((month) => new Date(Date.UTC(2023, month, 0)));

    function always(check: (now: { at: number; day(n: number): string; month(n: number): string }) => void) {
      vi.stubEnv('TZ', zone);
      const property = fc.property(fc.oneof(days, monthEnds), fc.nat(23), (date, hour) => {
        const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
        check({
          at: new Date(year, month, day, hour, 30).getTime(),
          day: (n) => iso(year, month, day + n).slice(0, 10),
          month: (n) => iso(year, month + n, 1).slice(0, 7),
        });
      });
      fc.assert(property, { seed: 1, numRuns: 120 });
    }
    const spoken = (day: string, locale = 'en-GB') =>
      new Date(day).toLocaleDateString(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });

    it('counts days and months from the day on which it was said', () =>
      always(({ at, day, month }) => {
        const expected = {
          'I left yesterday': day(-1),
          'I ran this morning': day(0),
          'call tomorrow at 7am, get ready': day(1),
          'I left 10 days ago': day(-10),
          我后天面试: day(2),
          'I fly next month': month(1),
          'I left last month': month(-1),
          "I'm leaving in 2 months": month(2),
          我上个月辞职了: month(-1),
          [`my viva is on ${spoken(day(0))}`]: day(0),
          [`my viva is on ${spoken(day(40), 'en-US')}`]: day(40),
          [`我${spoken(day(40), 'zh')}考试`]: day(40),
        };
        for (const [text, label] of Object.entries(expected))
          expect([text, timingOf(text, at).period?.label]).toEqual([text, label]);
      }));

    it('ends a range when it ends', () =>
      always(({ at, day }) => {
        for (const [from, to] of [
          [day(20), day(27)],
          [day(-2), day(5)],
        ] as const) {
          for (const text of [
            `I'm in Rome from ${spoken(from)} to ${spoken(to)}`,
            `我${spoken(from, 'zh')}到${spoken(to, 'zh')}在罗马`,
          ]) {
            const { period, validUntil } = timingOf(text, at);
            expect([period?.label, dayOf(period!.start), dayOf(period!.end)]).toEqual([`${from} – ${to}`, from, to]);
            expect(validUntil).toBe(period!.end + 3 * DAY);
          }
        }
      }));

    it('never gives a past event a future date or an expiry', () =>
      always(({ at, day }) => {
        for (const past of [day(-1), day(-60), day(-300)]) {
          for (const text of [`I sold my car on ${spoken(past)}`, `我${spoken(past, 'zh')}卖了车`])
            expect({ text, ...timingOf(text, at) }).toEqual({ text });
          const { period, validUntil } = timingOf(`I have no car since ${spoken(past)}`, at);
          expect([period?.label, validUntil]).toEqual([past, undefined]);
        }
      }));

    it('finds "this Friday" within the coming week', () =>
      always(({ at, day }) => {
        const friday = [0, 1, 2, 3, 4, 5, 6].map(day).find((one) => new Date(one).getUTCDay() === 5);
        expect(timingOf('I got tickets for this Friday', at).period?.label).toBe(friday);
      }));
  },
);
