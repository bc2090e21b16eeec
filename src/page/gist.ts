const LETTERS = 200;

/** What stays the same between a message as typed, as stored and as rendered: its first letters and digits. */
export const gistOf = (text: string): string =>
  text
    .slice(0, LETTERS * 10)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, LETTERS);
