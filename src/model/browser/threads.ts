/** Threads wait for each other, so one that shares a core slows them all. Half the cores stay free for the page. */
export const wasmThreads = (): number =>
  crossOriginIsolated ? Math.max(1, Math.min(4, Math.floor(navigator.hardwareConcurrency / 2))) : 1;
