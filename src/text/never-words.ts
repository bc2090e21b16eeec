/** Splits a typed list of words never to remember: "Jonas, Falcon" gives two. */
export const neverWordsIn = (typed: string): string[] =>
  typed
    .split(/[,;，；、\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
