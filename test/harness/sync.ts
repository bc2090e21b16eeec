// Real browsers that sync through folders on this disk.
import assert from 'node:assert/strict';
import { until, type BrowserName, type Rig } from '.';
import { claudeStandIn } from '../stand-in/claude';
import { launchWithCompanion, type CompanionRig } from './companion';

/** Launches a browser that is set up and connected to its own companion, like a separate computer. */
export async function launchComputer(name: BrowserName): Promise<CompanionRig> {
  const rig = await launchWithCompanion(name, await claudeStandIn());
  try {
    await rig.ask('changeSettings', { consented: true, language: 'en' });
    await rig.turnCompanion('on');
    return rig;
  } catch (error) {
    await rig.close();
    throw error;
  }
}

export const upToDate = (rig: Rig): Promise<unknown> =>
  until('sync to be up to date', async () => (await rig.ask('syncStatus', {}))?.isBusy === false);

/** Returns the sync code after the first sync has finished. */
export async function startSyncing(rig: Rig, path: string): Promise<string> {
  assert.deepEqual(await rig.ask('startSync', { path, name: 'first', travels: { chats: true, sent: true } }), {});
  await upToDate(rig);
  return (await rig.ask('syncStatus', {}))!.code;
}

export async function joinSyncing(rig: Rig, path: string, code: string): Promise<void> {
  await until('the code to be taken', async () => !(await rig.ask('joinSync', { path, name: 'second', code })).problem);
  await upToDate(rig);
}

export const memoriesIn = async (rig: Rig): Promise<string[]> =>
  (await rig.ask('listMemories', { offset: 0, limit: 100 })).rows.map(({ text }) => text).toSorted();
