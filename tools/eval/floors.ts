/** The bounds that CI checks: a little below the figures in docs/models.md, as runtimes differ in the last digit. */
export const FLOORS: Record<string, { atLeast: Record<string, number>; atMost: Record<string, number> }> = {
  distil: {
    atLeast: { precision: 0.89, recall: 0.89, withPending: 0.97 },
    atMost: { junk: 0.04, pendingJunk: 0.02, leaks: 0 },
  },
  'distil-long': {
    atLeast: { precision: 0.86, recall: 0.87, withPending: 0.95 },
    atMost: { junk: 0.1, pendingJunk: 0.04 },
  },
  erasures: {
    atLeast: { erased: 0.81 },
    atMost: { falseErasures: 0, needlessQuestions: 0.05, leftInUse: 0.06, missed: 0.06 },
  },
  lives: { atLeast: { sent: 0.63, precision: 0.51, quiet: 0.77 }, atMost: { stale: 0.17, leaks: 0 } },
  plain: { atLeast: { kept: 0.97, retired: 0.93 }, atMost: { lost: 0.01 } },
  sensitive: { atLeast: { flagged: 0.97 }, atMost: { ordinaryFlagged: 0.08 } },
  update: { atLeast: { accuracy: 0.88 }, atMost: { lost: 0.01 } },
  recall: { atLeast: { recall: 0.75, precision: 0.68, quiet: 0.95 }, atMost: { core: 3 } },
};
