// A quick estimate of length in the model's tokens, so that one limit fits both English and Chinese.
import { hasHan } from './language';

const charactersPerToken = (text: string): number => (hasHan(text) ? 1.5 : 4);

export const roughTokens = (text: string): number => text.length / charactersPerToken(text);

/** How many characters of a text like `sample` make up about this many tokens. */
export const charactersFor = (tokens: number, sample: string): number =>
  Math.floor(tokens * charactersPerToken(sample));
