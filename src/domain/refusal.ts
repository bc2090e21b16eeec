export type RefusalCode =
  | 'bad-request'
  | 'not-allowed'
  | 'not-set-up'
  | 'other-account'
  | 'not-found'
  | 'chat-not-found'
  | 'space-not-found'
  | 'message-too-large'
  | 'chat-too-large'
  | 'memory-too-long'
  | 'too-many-memories'
  | 'no-room-to-pin'
  | 'too-many-turns'
  | 'import-undone'
  | 'too-late-to-undo'
  | 'holds-secret'
  | 'locked'
  | 'wrong-passphrase'
  | 'short-passphrase'
  | 'not-a-backup'
  | 'backup-too-new'
  | 'backup-cut-off'
  | 'backup-damaged'
  | 'backup-interrupted'
  | 'not-a-pack'
  | 'pack-too-new'
  | 'pack-too-large'
  | 'pack-altered'
  | 'pack-foreign'
  | 'pack-older'
  | 'pack-known'
  | 'preview-outdated'
  | 'bad-member-code'
  | 'read-only'
  | 'storage-full'
  | 'store-too-new';

/**
 * An expected error whose cause can be shown to the user. `code` survives messaging and selects the translated text.
 */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export const isRefusal = (error: unknown, code: RefusalCode): boolean =>
  error instanceof Refusal && error.code === code;

/** For background work: when the store is locked, returns the fallback instead of throwing. */
export const unlessLocked = <Value>(work: Promise<Value>, fallback: Value): Promise<Value> =>
  work.catch((error: unknown) => {
    if (isRefusal(error, 'locked')) return fallback;
    throw error;
  });
