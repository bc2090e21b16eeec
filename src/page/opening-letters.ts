const LETTERS = 200;

export const lettersAndDigits = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** What stays the same between a message as typed, as stored and as rendered: its first letters and digits. */
export const openingLetters = (text: string): string => lettersAndDigits(text.slice(0, LETTERS * 10)).slice(0, LETTERS);
