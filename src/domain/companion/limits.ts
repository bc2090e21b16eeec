/** Apart from the other limits, which every content script carries. */
export const CLIENT_LIMITS = {
  /** Even if every character is escaped, such a prompt fits in a message. */
  promptCharacters: 100_000,
  /** Claude Code puts a longer block in a file, and shows its model only the start. */
  sessionBlockCharacters: 10_000,
  clients: 20,
  folders: 1000,
  /** For each client, and each kind of thing that waits for the user's answer. */
  questions: 100,
} as const;
