/** UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

export interface Normalised {
  text: string;
  /** For each code unit of `text`, where it came from. The line-break mark has no source. */
  sources: (Span | undefined)[];
}

const LINE_BREAK_MARK = ' ¶ ';
// These two follow SentencePiece's `nmt_nfkc`, which the base was trained with.
// oxlint-disable-next-line no-control-regex
const DROPPED = /[\u0001-\u0008\u000B\u000E-\u001F\u007F\u008F\u009F]/g;
const SPACES = /[\s\u0085\u200B-\u200F\u2581\uFFFD]/g;

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Normalises a grapheme at a time, so that each offset can be traced to the original. Offsets begin at `offset`. */
export function normalise(original: string, offset: number): Normalised {
  let text = '';
  const sources: Normalised['sources'] = [];
  for (const { segment, index } of graphemes.segment(original)) {
    if (/[\r\n]/.test(segment)) {
      if (/[\r\n]/.test(original.charAt(index - 1))) continue;
      text += LINE_BREAK_MARK;
      sources.push(...Array.from(LINE_BREAK_MARK, () => undefined));
      continue;
    }
    // The vocabulary has the full-width tilde as a piece of its own.
    const folded = segment === '～' ? segment : segment.replace(DROPPED, '').normalize('NFKC');
    const start = offset + index;
    text += folded.replace(SPACES, ' ');
    for (let unit = 0; unit < folded.length; unit++) {
      sources.push(
        folded === segment ? { start: start + unit, end: start + unit + 1 } : { start, end: start + segment.length },
      );
    }
  }
  return { text, sources };
}
