import type { ModelFiles } from '../files';

/** The model files inside the extension. */
export const PACKAGED: ModelFiles = {
  folder: '/models',
  read: async (name) => (await fetch(`/models/${name}`)).arrayBuffer(),
  // A runner makes so little garbage that the bytes would otherwise stay in memory for minutes.
  release: (bytes) => void bytes.transfer(0),
};
