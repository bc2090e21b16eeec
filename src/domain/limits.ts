/** Set above real use. Past one, the request is refused and nothing changes. */
export const LIMITS = {
  chatMessages: 50_000,
  chatCharacters: 128_000_000,
  messageCharacters: 2_000_000,
  memories: 100_000,
  memoryCharacters: 2000,
  learnedCharacters: 300,
} as const;
