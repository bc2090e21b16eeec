import { gaps, rangesOf, type Range } from './range';

const FENCED = /(```|~~~)[^]*?(?:\1|$)/g;
const MACHINE_LINE = new RegExp(
  [
    String.raw`(?: {4}|\t) *[^\s\-*•\d]`,
    String.raw` *(?:[$>] |//|/\*|#include|#!|<\/?[a-z!?][^\n>]{0,200}>|[{}\]]|"[^"\n]{1,60}" ?:|\|.*\|)`,
    String.raw` *(?:Traceback \(|File ".*", line|at [\w.$<>]+ ?\(|[\w.]*(?:Error|Exception): |\[?\d{4}-\d\d-\d\d[ T]\d\d:|\[?(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL)\b)`,
    String.raw` *(?:import [\w{*].*(?:from |;|\.| as )|from [\w.]+ import |def \w+\(|class \w+[:( ]|(?:const|let|var) \w+ ?[=:]|func(?:tion)? \w+\(|SELECT |INSERT INTO |[\w.]+ ?= ?\S+$)`,
    String.raw`[^\n]{0,300}(?:[{}]|\);) *$`,
  ]
    .map((line) => `^${line}.*`)
    .join('|'),
  'gm',
);

/** The ranges of a message outside code, logs, tables and `>` quotations. */
export function proseRanges(text: string): Range[] {
  const ranges = gaps([...rangesOf(text, FENCED), ...rangesOf(text, MACHINE_LINE)], text.length);
  return ranges.filter(({ start, end }) => /\p{L}/u.test(text.slice(start, end)));
}
