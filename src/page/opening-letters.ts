const LETTERS = 200;

export const lettersAndDigits = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** Identifies a message by its first letters and digits, which are the same when it is typed, stored and rendered. */
export const openingLetters = (text: string): string => lettersAndDigits(text.slice(0, LETTERS * 10)).slice(0, LETTERS);
