/** What CI holds each suite to: a little short of the figures in docs/models.md, as runtimes differ in the last digit. */
export const FLOORS: Record<string, { atLeast: Record<string, number>; atMost: Record<string, number> }> = {
  distil: {
    atLeast: { precision: 0.89, recall: 0.85, withPending: 0.9 },
    atMost: { junk: 0.04, pendingJunk: 0.06, leaks: 0 },
  },
  'distil-long': {
    atLeast: { precision: 0.86, recall: 0.75, withPending: 0.82 },
    atMost: { junk: 0.1, pendingJunk: 0.17 },
  },
  erasures: {
    atLeast: { erased: 0.74 },
    atMost: { falseErasures: 0, needlessQuestions: 0.08, leftInUse: 0.14, missed: 0.07 },
  },
  lives: { atLeast: { sent: 0.4 }, atMost: { leaks: 0 } },
  plain: { atLeast: { kept: 0.9, retired: 0.8 }, atMost: { lost: 0.02 } },
  sensitive: { atLeast: { flagged: 0.95 }, atMost: { ordinaryFlagged: 0.17 } },
  update: { atLeast: { accuracy: 0.87 }, atMost: { lost: 0.03 } },
  recall: { atLeast: { recall: 0.75, precision: 0.68, quiet: 0.95 }, atMost: { core: 3 } },
};
