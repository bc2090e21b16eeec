/** Set well above normal use. A request that exceeds a limit is refused and changes nothing. */
export const LIMITS = {
  chatMessages: 50_000,
  chatCharacters: 128_000_000,
  messageCharacters: 2_000_000,
  memories: 100_000,
  memoryCharacters: 2000,
  learnedCharacters: 300,
  /** Per space. */
  pinnedTokens: 800,
  nameCharacters: 100,
  packMemories: 10_000,
  packEditors: 100,
  /** The file size. It fits the maximum number of memories at maximum length, in Chinese, encrypted. */
  packBytes: 100_000_000,
  shortestPassphrase: 10,
  turns: 1_000_000,
  /** The unpacked size of an export. */
  exportBytes: 8_000_000_000,
  /** The size of one Markdown, text, CSV or JSON list. It fits a Keepsake export of a full store. */
  listBytes: 60_000_000,
  /** For Markdown or plain text that is not a Keepsake export. Parsing it is much slower than parsing a table. */
  listCharacters: 10_000_000,
  exportFiles: 100_000,
  zipDepth: 2,
  jsonDepth: 256,
} as const;

export const isPassphraseLongEnough = (passphrase: string): boolean =>
  [...passphrase].length >= LIMITS.shortestPassphrase;
