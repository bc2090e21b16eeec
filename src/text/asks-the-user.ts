// Most replies end by offering more, which asks nothing about the user.
const OFFERS_MORE =
  /\b(?:would you like|do you want|want me to|shall i|should i|can i help|anything else)\b|[需想]要我|要不要我|要我/i;

/** Whether a sentence of the assistant's is a question that the user would answer with something about herself. */
export const asksTheUser = (sentence: string): boolean => /[?？]$/.test(sentence) && !OFFERS_MORE.test(sentence);
