// A loose reader for what an assistant remembers, as a model or a person might write it down.
import { en } from 'chrono-node';
import { uniqBy } from 'es-toolkit';
import { LIMITS } from '../../domain/limits';
import { splitBlock } from '../../text/block';
import { foldedLetters } from '../../text/letters';
import { findSecrets } from '../../text/secrets';
import { sentencesOf } from '../../text/sentences';
import { plausibleTime } from './usable-chat';

export interface ListItem {
  text: string;
  /** The heading, parent item or file subject that it belongs to. */
  about?: string;
  isMention?: boolean;
  at?: number;
  /** It stood under a heading that says so. */
  isInstruction?: boolean;
}

const FENCED = /^[ \t]*```.*\n([^]*?)^[ \t]*```/gm;
const FRONT_MATTER = /^---\n(?:[\w-]+:.*\n|[ \t].*\n)+---\n/;
const BULLET =
  /^(?:>\s*)*(?:[-*+–—](?=\s)|[•·▪◦]|\d{1,4}[.)](?=\s)|\d{1,4}[、）]|\d{1,4}\.(?=\p{Script=Han}))?\s*(?:\[[ x]\]\s)?/u;
const SECTIONS = 'instructions|identity|career|projects|preferences|指令|指示|身份|职业|项目|偏好';
const HEADING = new RegExp(
  String.raw`^(?:#{1,6}\s.*|\*\*[^*]{1,60}\*\*|\*[^*]{1,40}\*|.{0,120}[:：]\**|${SECTIONS})$`,
  'i',
);
const STAMP =
  /^(?:[[【(]([^\]】)]{1,30})[\]】)]|(\d{4}[-/.年]\d\d?[-/.月]\d\d?日?)(?=\s*[-–—:：|]))[\s.]*[-–—:：|]*\s*/;
const UNDATED =
  /^(?:unknown|undated|no date|date unknown|unknown date|n\/a|\?+|stated|inferred|未知|不详|日期不详|日期未知)$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)月?(?:[-/. ]?(\d\d?)日?)?)?年?$/;
const TALK =
  /^(?:sure|of course|certainly|here(?:['’]s| is| are))\b|\b(?:let me know|would you like|you(?:['’]d| would) like|want me to|hope (?:this|that)|feel free|that(?:['’]s| is) (?:all|everything)|anything else|about you)\b|^(?:好的|当然)[，！。]|以[上下](?:就?是|内容)|随时告诉我|请告诉我|需要我|关于[你您]的|希望这/i;
const NOTHING = /^[(（]?(?:none|nothing|n\/a|无|暂无|没有)[.。)）]?$/i;

function timeOf(stamp: string): number | undefined {
  const [, year, month = 1, day = 1] = YEAR_FIRST.exec(stamp) ?? [];
  // Noon, so that it is the same day in nearly every zone.
  if (year) return plausibleTime(Date.UTC(Number(year), Number(month) - 1, Number(day), 12));
  const start = en.parse(stamp)[0]?.start;
  if (!start?.isCertain('year')) return undefined;
  // In 03/04/2025 only the year is sure.
  const isAmbiguous =
    /^\d\d?\D\d\d?\D/.test(stamp) && start.get('day')! <= 12 && start.get('day') !== start.get('month');
  return timeOf(
    isAmbiguous ? `${start.get('year')}` : `${start.get('year')}-${start.get('month')}-${start.get('day')}`,
  );
}

function itemsIn(words: string): ListItem[] {
  const plain = words.replace(/\*\*([^*]+)\*\*/g, '$1').replace(/\[\[([^[\]]+)\]\]/g, '$1');
  const stamped = STAMP.exec(plain);
  const stamp = (stamped?.[1] ?? stamped?.[2] ?? '').trim();
  const at = stamp ? timeOf(stamp) : undefined;
  const text = (at || UNDATED.test(stamp) ? plain.slice(stamped![0].length) : plain).trim();
  const parts = text.length > LIMITS.learnedCharacters ? sentencesOf(text) : [text];
  const isMention = { stated: false, inferred: true }[stamp.toLowerCase()];
  return parts
    .filter((part) => /\p{L}/u.test(part) && !NOTHING.test(part))
    .map((part) => ({ text: part, at, isMention }));
}

/** One item for each line, or for each sentence of a long one. Headings and anything with a secret are left out. */
export function readList(text: string): ListItem[] {
  const body = splitBlock(text.replace(/\r\n?/g, '\n')).typed.trimStart().replace(FRONT_MATTER, '');
  const secrets = findSecrets(body).flatMap((secret) => secret.split('\n').filter(Boolean));
  const lines = body.replace(FENCED, '').split('\n');
  let isInstruction = false;
  const items = lines.flatMap((line) => {
    const words = line.trim().replace(BULLET, '').trim();
    if (words.startsWith('```')) return [];
    if (!HEADING.test(words)) return itemsIn(words).map((item) => ({ ...item, isInstruction }));
    isInstruction = /instructions|指令|指示/i.test(words);
    return [];
  });
  return uniqBy(items, (item) => foldedLetters(item.text)).filter(
    (item) => item.text.length <= LIMITS.memoryCharacters && !secrets.some((secret) => item.text.includes(secret)),
  );
}

const isMarked = (line: string): boolean => line.replace(BULLET, '') !== line || STAMP.test(line);

/** An assistant's talk has no bullet or date. In a list with neither, it is the first or the last line. */
function withoutTalk(text: string): string {
  const lines = text.trim().split('\n');
  const hasMarks = lines.some((line) => isMarked(line.trim()));
  const isTalk = (line: string, i: number): boolean =>
    (hasMarks ? !isMarked(line.trim()) : i === 0 || i === lines.length - 1) && TALK.test(line);
  return lines.filter((line, i) => !isTalk(line, i)).join('\n');
}

/** An assistant asked for a code block puts its list there, and small talk around it. */
export function readPasted(pasted: string): ListItem[] {
  const text = pasted.replace(/\r\n?/g, '\n');
  const blocks = Array.from(text.matchAll(FENCED), ([, inside]) => inside);
  return readList(blocks.length > 0 ? blocks.join('\n') : withoutTalk(text));
}
