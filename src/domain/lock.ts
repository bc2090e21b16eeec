/** `none` until the user sets a passphrase. */
export type LockState = 'none' | 'unlocked' | 'locked';

/** Holds the key of an unlocked store while the background sleeps: in memory only, and away from content scripts. */
export interface Keyring {
  get(): Promise<Uint8Array | undefined>;
  set(secret: Uint8Array | undefined): Promise<void>;
}
