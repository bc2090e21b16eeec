/** What the browser says that this extension's databases take on the disk. */
export const storedBytes = async (): Promise<number> => (await navigator.storage.estimate()).usage!;
