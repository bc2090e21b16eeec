import { browser } from 'wxt/browser';
import type { RequestType } from '../domain/protocol';

const ALARM = 'auto-lock';

/** Requests that the user causes or is waiting for. Those that an open page makes by itself must not keep the store unlocked. */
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

/**
 * Returns a function to call after each request. The deadline is an alarm, which outlives the background's sleeps.
 * `minutes` gives nothing when there is nothing to lock.
 */
export function autoLock(
  minutes: () => Promise<number | null>,
  lock: () => Promise<void>,
): (type: RequestType) => Promise<void> {
  browser.alarms.onAlarm.addListener(async ({ name }) => name === ALARM && (await minutes()) && lock());
  return async (type) => {
    if (type === 'lock') await browser.alarms.clear(ALARM);
    if (!USES.includes(type)) return;
    const delayInMinutes = await minutes();
    if (!delayInMinutes) return void (await browser.alarms.clear(ALARM));
    // After the computer has slept, a use can arrive ahead of the overdue alarm.
    const deadline = (await browser.alarms.get(ALARM))?.scheduledTime ?? Infinity;
    if (deadline < Date.now() && type !== 'unlock') await lock();
    else await browser.alarms.create(ALARM, { delayInMinutes });
  };
}
