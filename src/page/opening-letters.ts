import { lettersOf } from '../text/letters';

const LETTERS = 200;

/** Identifies a message by its first letters and digits, which are the same when it is typed, stored and rendered. */
export const openingLetters = (text: string): string => lettersOf(text.slice(0, LETTERS * 10)).slice(0, LETTERS);
