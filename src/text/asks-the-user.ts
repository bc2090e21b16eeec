// Most replies end with an offer of more help, which is not a question about the user.
const OFFERS_MORE =
  /\b(?:would you like|do you want|want me to|shall i|should i|can i help|anything else)\b|[需想]要我|要不要我|要我/i;

/** Whether a sentence from the assistant asks the user for information. */
export const asksTheUser = (sentence: string): boolean => /[?？]$/.test(sentence) && !OFFERS_MORE.test(sentence);
