// ChatGPT stores a draft that has any formatting, even one URL, as Markdown with the typed text escaped. We undo that,
// because escapes would stop us from finding secrets and our own block.

const FENCED_CODE = /^(?<fence>`{3,})[^`\n]*\n[^]*?(?:^\k<fence>|(?![^]))/;
const INLINE_CODE = /`[^`\n]+`/;
const ESCAPE = /\\(?<character>[!-/:-@[-`{-~\n])/;
const SPACE = /&#x(?<code>[\dA-F]{1,4});/;
const MARKUP = new RegExp([FENCED_CODE, INLINE_CODE, ESCAPE, SPACE].map(({ source }) => source).join('|'), 'gm');

/** The editor turns a typed URL into a link, and adds the scheme if it was missing. */
const AUTO_LINK = /\[([^\s[\]]{1,2000})\]\((?:https?:\/\/|mailto:)?\1\/?\)/g;

/** Escapes that the editor writes but people rarely type. Needed because slimmed exports lack the format field. */
const EDITOR_ESCAPES = /&#x20;|\\<|[^\W_]\\_[^\W_]|^\\#|[^\s\\]\\\n|\[(https?:[^\s[\]]{1,2000})\]\(\1\)/m;

function unescaped(match: string, _fence?: string, character?: string, code?: string): string {
  return character ?? (code ? String.fromCharCode(parseInt(code, 16)) : match);
}

/** A user's message as it was typed. Real formatting and all code are left unchanged. */
export const typedText = (stored: string, isMarkdown: boolean): string =>
  isMarkdown || EDITOR_ESCAPES.test(stored) ? stored.replace(MARKUP, unescaped).replace(AUTO_LINK, '$1') : stored;
