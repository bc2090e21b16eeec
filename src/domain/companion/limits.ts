/** Separate from `LIMITS`, which is bundled into every content script. */
export const CLIENT_LIMITS = {
  /** A prompt of this length fits in one native message, even if every character is escaped. */
  promptCharacters: 100_000,
  /** Claude Code puts a longer block in a file, and shows its model only the start. */
  sessionBlockCharacters: 10_000,
  clients: 20,
  folders: 1000,
  /** The most open questions to the user, per client and per kind of question. */
  questions: 100,
} as const;
