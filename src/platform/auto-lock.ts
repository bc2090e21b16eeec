import { browser } from 'wxt/browser';
import type { RequestType } from '../domain/protocol';

const ALARM = 'auto-lock';

/** Requests that count as use. Those that an open page makes by itself must not keep the store unlocked. */
const USES: RequestType[] = [
  'unlock',
  'changePassphrase',
  'changeSettings',
  'stayUnlocked',
  'recall',
  'recordSent',
  'capture',
  'pick',
  'importChats',
  'continueBackup',
  'restoreRecords',
];

export interface AutoLock {
  /** Await it before each request. After the computer has slept, a request can arrive before the overdue alarm. */
  lockIfDue(): Promise<unknown>;
  /** Call it after each request. */
  recordRequest(type: RequestType): Promise<void>;
}

/**
 * The deadline is an alarm, so it survives when the background stops. `minutes` returns null when auto-lock does not
 * apply.
 */
export function autoLock(minutes: () => Promise<number | null>, lock: () => Promise<void>): AutoLock {
  let deadline = browser.alarms.get(ALARM).then((alarm) => alarm?.scheduledTime ?? Infinity);
  let locking: Promise<void> | undefined;

  async function lockIn(delayInMinutes: number | null): Promise<void> {
    deadline = Promise.resolve(delayInMinutes ? Date.now() + delayInMinutes * 60_000 : Infinity);
    await (delayInMinutes ? browser.alarms.create(ALARM, { delayInMinutes }) : browser.alarms.clear(ALARM));
  }

  async function lockNow(): Promise<void> {
    try {
      if (await minutes()) await lock();
    } finally {
      await lockIn(null);
      locking = undefined;
    }
  }

  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && void (locking ??= lockNow()));
  return {
    lockIfDue: async () => ((await deadline) < Date.now() ? (locking ??= lockNow()) : locking),
    async recordRequest(type) {
      if (type === 'lock') await lockIn(null);
      else if (USES.includes(type)) await lockIn(await minutes());
    },
  };
}
