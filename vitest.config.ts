import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['{companion,src,tools}/**/*.test.ts'], testTimeout: 60_000 } },
      { test: { name: 'model', include: ['test/model/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 90_000,
          hookTimeout: 120_000,
          fileParallelism: false,
          // On a busy machine a driver now and then loses a race with its page. The report marks each test that was retried.
          retry: process.env.CI ? 1 : 0,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
