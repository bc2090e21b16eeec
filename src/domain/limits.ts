/** Set above real use. Past one, the request is refused and nothing changes. */
export const LIMITS = {
  chatMessages: 50_000,
  chatCharacters: 128_000_000,
  messageCharacters: 2_000_000,
  memories: 100_000,
  memoryCharacters: 2000,
  learnedCharacters: 300,
  /** In each space. */
  pinnedTokens: 800,
  nameCharacters: 100,
  packMemories: 10_000,
  packEditors: 100,
  /** Of its file: the most memories at their longest, in Chinese, encrypted. */
  packBytes: 100_000_000,
  shortestPassphrase: 10,
  turns: 1_000_000,
  /** Of an export, unpacked. */
  exportBytes: 8_000_000_000,
  /** Of one Markdown, text, CSV or JSON list: our own export of the most memories. */
  listBytes: 60_000_000,
  /** Of Markdown or plain text that is not our own export. It takes far more work than a table of its size. */
  listCharacters: 10_000_000,
  exportFiles: 100_000,
  zipDepth: 2,
  jsonDepth: 256,
} as const;

export const isLongEnough = (passphrase: string): boolean => [...passphrase].length >= LIMITS.shortestPassphrase;
