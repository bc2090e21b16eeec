import { sumBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import type { Bench } from './bench';

const SAMPLE_EVERY_MS = 100;
/** Time for the browser to return freed memory to the system. */
const RELEASE_MS = 2000;

function readProcFile(id: number, file: string): string {
  try {
    return readFileSync(`/proc/${id}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

const privateMegabytes = (id: number): number =>
  (Number(/RssAnon:\s*(\d+)/.exec(readProcFile(id, 'status'))?.[1] ?? 0) * 1024) / 1e6;

/**
 * Returns a function that gives the private memory of Keepsake's processes, with all pages, workers and WASM memory. Chromium
 * runs the background in one process and the pages in another. The baseline must be closed. Only for Chromium on Linux.
 */
async function createGauge({ browser, rig }: Bench): Promise<(() => number) | undefined> {
  if (browser !== 'chromium' || process.platform !== 'linux') return undefined;
  const session = await rig.browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo
    .map(({ id }) => id)
    .filter((id) => readProcFile(id, 'cmdline').includes('--extension-process'));
  return () => sumBy(ids, privateMegabytes);
}

export async function peakMegabytes(bench: Bench, work: () => Promise<void>): Promise<number | undefined> {
  const gauge = await createGauge(bench);
  if (!gauge) return void (await work());
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, gauge())), SAMPLE_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  return Math.max(peak, gauge());
}

export const backgroundSession = ({ rig }: Bench): Promise<CDPSession> =>
  rig.browser
    .targets()
    .findLast((target) => target.type() === 'service_worker')!
    .createCDPSession();

/** The memory in use after a garbage collection in the background. */
export async function heldMegabytes(bench: Bench): Promise<number | undefined> {
  const gauge = await createGauge(bench);
  if (!gauge) return undefined;
  const session = await backgroundSession(bench);
  await session.send('HeapProfiler.collectGarbage');
  await session.detach();
  await sleep(RELEASE_MS);
  return gauge();
}
