// Both browsers stop an idle background after 30 s, and Firefox does so even in the middle of a job.
import { delay } from 'es-toolkit';
import { browser } from 'wxt/browser';

const HEARTBEAT_MS = 10_000;
const RESUME = 'resume-work';
const DAILY = 'daily';
/** Short work needs no alarm: if it is killed, the open chat's next request resumes it. */
const ALARM_AFTER_MS = 2000;

let holders = 0;
let heartbeat: ReturnType<typeof setInterval> | undefined;

/** Keeps the background running until this settles. */
export async function stayAwakeFor(work: Promise<unknown>): Promise<void> {
  if (holders++ === 0) heartbeat = setInterval(() => void browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
  try {
    await work;
  } finally {
    if (--holders === 0) clearInterval(heartbeat);
  }
}

/** Returns a function that runs `work`, which is run again by an alarm if it fails or the background is killed. */
export function resumable(work: () => Promise<void>): () => void {
  let running: Promise<void> | undefined;
  let hasAlarm = false;

  async function watch(done: Promise<void>): Promise<void> {
    const setAlarm = (): void => {
      hasAlarm = true;
      void browser.alarms.create(RESUME, { periodInMinutes: 1 });
    };
    const timer = setTimeout(setAlarm, ALARM_AFTER_MS);
    try {
      await stayAwakeFor(done);
      if (hasAlarm) await browser.alarms.clear(RESUME);
      hasAlarm = false;
    } catch (error) {
      console.error(error);
      setAlarm();
    } finally {
      clearTimeout(timer);
    }
  }

  const run = (): void => {
    const done = work();
    if (done !== running) void watch((running = done));
  };
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name !== RESUME) return;
    hasAlarm = true;
    run();
  });
  return run;
}

/** Returns a function that starts a loop. The loop runs `work` with pauses until it returns false or the background stops. */
export function repeating(pauseMs: number, work: () => Promise<boolean>): () => void {
  let [isRunning, wasStarted] = [false, false];
  async function repeat(): Promise<void> {
    isRunning = true;
    for (let goesOn = true; goesOn || wasStarted; await delay(pauseMs)) {
      wasStarted = false;
      goesOn = await work().catch(() => false);
    }
    isRunning = false;
  }
  return () => void (isRunning ? (wasStarted = true) : repeat());
}

export function everyDay(work: () => Promise<void>): void {
  // Checked at every start, because disabling the extension clears its alarms, and enabling it fires no event.
  void browser.alarms.get(DAILY).then(async (alarm) => {
    if (!alarm) await browser.alarms.create(DAILY, { delayInMinutes: 5, periodInMinutes: 24 * 60 });
  });
  browser.alarms.onAlarm.addListener(({ name }) => name === DAILY && void work());
}

/** Returns a function to call at each use. The background stays awake until `milliseconds` after the last call. */
export function awakeWhileUsed(milliseconds: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let release: (() => void) | undefined;
  return () => {
    if (!release) void stayAwakeFor(new Promise<void>((resolve) => (release = resolve)));
    clearTimeout(timer);
    timer = setTimeout(() => {
      release?.();
      release = undefined;
    }, milliseconds);
  };
}
