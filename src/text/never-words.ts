/** The entries in what was typed: "Jonas, Falcon" is two. */
export const neverWordsIn = (typed: string): string[] =>
  typed
    .split(/[,;，；、\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
