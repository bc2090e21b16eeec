// A draft with any formatting, even one address, is stored as Markdown, with what the user typed escaped.
// Escapes would hide a secret from redaction, and our block from whatever removes it.

const FENCED_CODE = /^(?<fence>`{3,})[^`\n]*\n[^]*?(?:^\k<fence>|(?![^]))/;
const INLINE_CODE = /`[^`\n]+`/;
const ESCAPE = /\\(?<character>[!-/:-@[-`{-~\n])/;
const SPACE = /&#x(?<code>[\dA-F]{1,4});/;
const MARKUP = new RegExp([FENCED_CODE, INLINE_CODE, ESCAPE, SPACE].map(({ source }) => source).join('|'), 'gm');

/** The editor links an address as it is typed, and adds the scheme if there was none. */
const LINKED_ADDRESS = /\[([^\s[\]]{1,2000})\]\((?:https?:\/\/|mailto:)?\1\/?\)/g;

/** What the editor writes and people seldom do. Slimmed exports have lost the field that says so. */
const SIGNS = /&#x20;|\\<|[^\W_]\\_[^\W_]|^\\#|[^\s\\]\\\n|\[(https?:[^\s[\]]{1,2000})\]\(\1\)/m;

function unescaped(match: string, _fence?: string, character?: string, code?: string): string {
  return character ?? (code ? String.fromCharCode(parseInt(code, 16)) : match);
}

/** A user's message as it was typed. Marks of real formatting stay, and so does all code. */
export const typedText = (stored: string, isMarkdown: boolean): string =>
  isMarkdown || SIGNS.test(stored) ? stored.replace(MARKUP, unescaped).replace(LINKED_ADDRESS, '$1') : stored;
