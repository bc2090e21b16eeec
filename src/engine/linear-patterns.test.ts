// A pattern that takes quadratic time blocks the background for minutes on a long message. No list of patterns is
// kept: long texts go through every door that a user's text can, and each pattern that meets one is given
// hostile texts of its own. So is every pattern that is written out in the source, whatever it meets.
import { readdirSync, readFileSync } from 'node:fs';
import { uniq } from 'es-toolkit';
import { parseSync, Visitor } from 'vite';
import { expect, it } from 'vitest';
import { createUser, placeOf } from '../../test/support/user';
import { readList } from '../transfer/import/lists/read-list';

/** Above the limit on a memory, so a pattern that sees only memories or single sentences does not count. */
const LONG = 6000;
const RUNS = [
  'a',
  'A',
  '1',
  ' ',
  '\n',
  '我',
  'я',
  '.',
  '-',
  '"',
  '(',
  'my word ',
  'Word. ',
  '我的话，',
  '- a\n',
  'a1-_/=',
];
const FRAMES = [
  ['', ''],
  ['my city is Graz. ', '. forget my city. what did we discuss last time?'],
  ["don't save this chat, I ", ' 别记'],
];
const TEXTS = RUNS.flatMap((run) =>
  FRAMES.map(([before, after]) => before + run.repeat(LONG / run.length + 10) + after),
);

async function useEverywhere(user, text: string, chat: string) {
  const place = placeOf(chat);
  await user.chat(chat, ['my pet is Rex', { text, reply: text }, 'ok, the second'], { title: text });
  await user.chat(`${chat}-opening`, [{ text, reply: `1. ${text}\n2. ${text}?` }, 'my choice is 2']);
  await user.items(text, chat);
  await user.chat(`${chat}-sent`, [await user.send(`what about pet ${text}`)]);
  await user.does.offerExcerpt({ place, draft: text });
  await user.does.searchChats({ query: 'word city 我', offset: 0, limit: 5 });
  await user.does.chatDetail({ chat: `test:${chat}` });
  await user.does.findTraces({ words: ['Graz', '我的'] });
  await user.engine.rememberSelection(place, text).catch(() => undefined);
  await readList(text).catch(() => undefined);
}

/** Every method of a string that takes a pattern calls its `exec`, once that has been replaced. */
async function patternsMeetingLongText(work: () => Promise<void>): Promise<RegExp[]> {
  const seen = new Map();
  const { exec } = RegExp.prototype;
  /* oxlint-disable no-extend-native */
  RegExp.prototype.exec = function (text) {
    // `split` works with a sticky copy, and tries it at every position.
    if (text?.length >= LONG && !seen.has(this.source)) seen.set(this.source, this.flags.replace('y', ''));
    return exec.call(this, text);
  };
  await work().finally(() => (RegExp.prototype.exec = exec));
  return [...seen].map(([source, flags]) => new RegExp(source, flags));
}

/** A run of one thing, or of something that the pattern looks for, or a run that follows such a thing. */
function hostileTo({ source }: RegExp): ((length: number) => string)[] {
  const plain = source.replace(/\\p\{[^}]*\}|\\[a-zA-Z]|\(\?<?[:=!]|\{[\d,]+\}/g, ' ');
  const found = uniq(plain.match(/<?[a-z]{2,}>?|\p{Script=Han}{1,4}|[^\s\w()|*+?^\\]/giu) ?? []);
  const sought = found.filter((_, i) => i % Math.ceil(found.length / 24) === 0);
  const run = (unit: string, length: number) => unit.repeat(length / unit.length);
  return [
    ...[...RUNS, ...sought.flatMap((word) => [word, `${word} `, `\n${word}`])].map(
      (unit) => (length) => run(unit, length),
    ),
    ...sought.flatMap((word) => ['a', ' ', '\n', '，'].map((unit) => (length) => `${word} a${run(unit, length)}`)),
  ].map((make) => (length) => `${make(length)}\0`);
}

/** Processor time, which other work on the machine does not add to. */
function microseconds(pattern: RegExp, text: string): number {
  const before = process.cpuUsage();
  text.replace(pattern, '');
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Four times the text takes four times as long, or sixteen. Only growth that shows again and again counts. */
function growsTooFast(pattern: RegExp, make: (length: number) => string): boolean {
  const grows = (length: number) => microseconds(pattern, make(4 * length)) > 10 * microseconds(pattern, make(length));
  const isMeasurable = () => microseconds(pattern, make(8000)) > 2000;
  return isMeasurable() && isMeasurable() && grows(8000) && grows(8000) && grows(10_000);
}

function faultIn(pattern: RegExp) {
  const make = hostileTo(pattern).find((one) => growsTooFast(pattern, one));
  return make ? `${pattern} is slow on ${JSON.stringify(make(30))}` : [];
}

it('finds a quadratic pattern, however it is called', async () => {
  const patterns = await patternsMeetingLongText(async () => void 'a'.repeat(LONG).split(/^\W*between us/m));
  expect(patterns.flatMap(faultIn)).toEqual([expect.stringContaining('is slow on')]);
});

it('every pattern that meets a long text takes linear time', { timeout: 300_000 }, async () => {
  const patterns = await patternsMeetingLongText(async () => {
    for (const [i, text] of TEXTS.entries()) {
      const user = await createUser();
      await user.does.changeSettings({ neverWords: ['falcon'] });
      await useEverywhere(user, text, `chat${i}`);
    }
  });
  expect(patterns.length).toBeGreaterThan(30);
  expect(patterns.flatMap(faultIn)).toEqual([]);
});

function patternsWrittenIn(file: string): RegExp[] {
  const patterns: RegExp[] = [];
  const visitor = new Visitor({
    Literal: ({ regex }) => regex && patterns.push(new RegExp(regex.pattern, regex.flags)),
  });
  visitor.visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return patterns;
}

it('every pattern that is written out in the source takes linear time', { timeout: 300_000 }, () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const patterns = files.flatMap((file) => patternsWrittenIn(`src/${file}`));
  expect(patterns.length).toBeGreaterThan(100);
  expect(patterns.flatMap(faultIn)).toEqual([]);
});
