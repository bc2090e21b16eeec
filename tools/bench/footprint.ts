import { sumBy } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import type { Bench } from './bench';

const LOOK_EVERY_MS = 100;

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
 * The most private memory that our processes held together during `work`: every page, worker, heap and WASM memory.
 * Chromium gives the background one and the pages another; the baseline's has ended. Known only for Chromium on Linux.
 */
export async function peakMegabytes({ browser, rig }: Bench, work: () => Promise<void>): Promise<number | undefined> {
  if (browser !== 'chromium' || process.platform !== 'linux') return void (await work());
  const session = await rig.browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo
    .map(({ id }) => id)
    .filter((id) => aboutProcess(id, 'cmdline').includes('--extension-process'));
  let peak = 0;
  const look = (): void => void (peak = Math.max(peak, sumBy(ids, privateMegabytes)));
  const timer = setInterval(look, LOOK_EVERY_MS);
  await work().finally(() => clearInterval(timer));
  look();
  return peak;
}
