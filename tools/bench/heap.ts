import { sum } from 'es-toolkit';
import type { CDPSession } from 'puppeteer-core';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from './bench';
import { backgroundSession } from './process-memory';

const SAMPLE_EVERY_MS = 500;

/** A page or a worker may close at any moment. */
async function megabytesIn(session: CDPSession): Promise<number> {
  const usage = await session.send('Runtime.getHeapUsage').catch(() => undefined);
  return usage ? (usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize) / 1e6 : 0;
}

/**
 * The peak heap size of the background, the library and its workers during `work`. It includes buffers and garbage,
 * and not the models. Only for Chromium.
 */
export async function peakHeapMegabytes(bench: Bench, work: Promise<unknown>): Promise<number | undefined> {
  if (bench.browser !== 'chromium') return void (await work);
  const { browser } = bench.rig;
  const target = await browser.waitForTarget((candidate) => candidate.url().includes('/library.html'));
  const library = (await target.page())!;
  const fixedSessions = [await backgroundSession(bench), await library.createCDPSession()];
  const ended = work.then(() => true);
  let peak = 0;
  do {
    const sessions = [...fixedSessions, ...library.workers().map(({ client }) => client)];
    peak = Math.max(peak, sum(await Promise.all(sessions.map(megabytesIn))));
  } while (!(await Promise.race([ended, sleep(SAMPLE_EVERY_MS)])));
  await fixedSessions[0]!.detach();
  return peak;
}
