// The names of Keepsake's files in a sync folder. The companion touches no other files.
export const SYNC_SUBFOLDER = 'Keepsake Sync';
export const SYNC_EXTENSION = '.ksync';

/**
 * An id and the extension. Sync tools put a conflict marker between the two or, like rclone, at the end. iCloud leaves
 * `.name.icloud` in place of a file that it has not downloaded.
 */
export const SYNC_FILE_NAME = /^\.?([0-9a-f]{48})[^/\\]*\.ksync(?:\.conflict\d+|\.icloud)?$/;

export const isPlaceholder = (name: string): boolean => name.endsWith('.icloud');
