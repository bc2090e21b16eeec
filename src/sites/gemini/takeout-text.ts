import { Parser } from 'htmlparser2';

const BLOCKS = /^(?:p|div|h[1-6]|ul|ol|pre|table|blockquote|hr)$/;
const MARKS: Record<string, string> = { br: '\n', li: '\n- ', tr: '\n', td: ' ', th: ' ' };

/** Converts HTML to text, keeping lines and paragraphs. It uses a parser because a worker has no DOM. */
export function textOfHtml(html: string): string {
  let text = '';
  new Parser({
    onopentagname: (name) => void (text += BLOCKS.test(name) ? '\n\n' : Object.hasOwn(MARKS, name) ? MARKS[name] : ''),
    onclosetag: (name) => void (text += BLOCKS.test(name) ? '\n\n' : ''),
    ontext: (words) => void (text += words),
  }).end(html);
  return text.replace(/\n{3,}/g, '\n\n').trim();
}
