/** What CI holds each suite to: a little short of the figures in docs/models.md, as runtimes differ in the last digit. */
export const FLOORS: Record<string, { atLeast: Record<string, number>; atMost: Record<string, number> }> = {
  distil: {
    atLeast: { precision: 0.9, recall: 0.75, withPending: 0.85 },
    atMost: { junk: 0.05, pendingJunk: 0.15, leaks: 0 },
  },
  update: { atLeast: { accuracy: 0.75 }, atMost: { lost: 0.03 } },
  recall: { atLeast: { recall: 0.7, precision: 0.65, quiet: 0.85 }, atMost: { core: 3 } },
};
