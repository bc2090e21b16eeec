import { sumBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import type { Bench } from './bench';

const LOOK_EVERY_MS = 100;
/** For freed pages to go back to the system. */
const RETURN_MS = 2000;

function aboutProcess(id: number, file: string): string {
  try {
    return readFileSync(`/proc/${id}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

const privateMegabytes = (id: number): number =>
  (Number(/RssAnon:\s*(\d+)/.exec(aboutProcess(id, 'status'))?.[1] ?? 0) * 1024) / 1e6;

/**
 * Returns a function that gives the private memory of our processes: every page, worker, heap and WASM memory. Chromium
 * gives the background one process and the pages another; the baseline's has ended. Only for Chromium on Linux.
 */
async function gaugeOf({ browser, rig }: Bench): Promise<(() => number) | undefined> {
  if (browser !== 'chromium' || process.platform !== 'linux') return undefined;
  const session = await rig.browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo
    .map(({ id }) => id)
    .filter((id) => aboutProcess(id, 'cmdline').includes('--extension-process'));
  return () => sumBy(ids, privateMegabytes);
}

export async function peakMegabytes(bench: Bench, work: () => Promise<void>): Promise<number | undefined> {
  const gauge = await gaugeOf(bench);
  if (!gauge) return void (await work());
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, gauge())), LOOK_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  return Math.max(peak, gauge());
}

export const backgroundSession = ({ rig }: Bench): Promise<CDPSession> =>
  rig.browser
    .targets()
    .findLast((target) => target.type() === 'service_worker')!
    .createCDPSession();

/** What is left once the background's garbage has been collected. */
export async function heldMegabytes(bench: Bench): Promise<number | undefined> {
  const gauge = await gaugeOf(bench);
  if (!gauge) return undefined;
  const session = await backgroundSession(bench);
  await session.send('HeapProfiler.collectGarbage');
  await session.detach();
  await sleep(RETURN_MS);
  return gauge();
}
