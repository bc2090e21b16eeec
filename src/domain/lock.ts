/** `none` until the user sets a passphrase. */
export type LockState = 'none' | 'unlocked' | 'locked';

/**
 * Keeps the key of an unlocked store while the background sleeps. It is in memory only, and hidden from content
 * scripts.
 */
export interface Keyring {
  get(): Promise<Uint8Array | undefined>;
  set(secret: Uint8Array | undefined): Promise<void>;
}
