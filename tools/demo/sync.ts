// States a fact in one browser, recalls and forgets it in the other, and checks that it is gone from both.
import assert from 'node:assert/strict';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SYNC_SUBFOLDER } from '../../src/domain/sync-file-name';
import { UNDO_MS } from '../../src/domain/time';
import { until, type BrowserName, type Rig } from '../../test/harness';
import { joinSyncing, launchComputer, memoriesIn, startSyncing } from '../../test/harness/sync';
import { playFirstChat } from './first-chat';
import { show } from './show';

const TOLD = "I'm allergic to peanuts, so what can I bake for Sunday?";
const ASKED = 'Suggest a snack for my train ride';
const FACT = /peanuts/;

const knows = async (rig: Rig): Promise<boolean> => FACT.test((await memoriesIn(rig)).join());

async function play(first: Rig, second: Rig, [firstName, secondName]: BrowserName[], path: string): Promise<void> {
  const code = await startSyncing(first, path);
  await joinSyncing(second, path, code);
  show(`You start syncing in ${firstName}, and enter its code in ${secondName}:`, code);

  await playFirstChat(first, TOLD);
  await until('the memory to arrive', () => knows(second));
  const files = await readdir(join(path, SYNC_SUBFOLDER));
  show(`The folder has ${files.length} encrypted files, such as:`, files.at(-1)!);

  const tab = await second.openChat();
  await tab.type(ASKED);
  await until('the chip', () => tab.overlayText('.chip'));
  const sent = await tab.send();
  show(`In ${secondName} you ask for a snack, and the site receives:`, sent);
  assert.match(sent, FACT, 'The fact was not sent with the message.');

  const { rows } = await second.ask('listMemories', { offset: 0, limit: 10 });
  const told = rows.filter(({ text }) => FACT.test(text));
  await second.ask('forgetMemories', { ids: told.map(({ id }) => id) });
  show(
    `You forget it in ${secondName}. That is synced after the ${UNDO_MS / 1000} seconds allowed for Undo:`,
    told[0]!.text,
  );
  await sleep(UNDO_MS);
  await until('the forgetting to arrive', async () => !(await knows(first)));

  for (const [rig, name] of [[first, firstName] as const, [second, secondName] as const]) {
    const again = await (await rig.openChat()).say(ASKED);
    show(`In ${name} you ask again, and the site receives:`, again);
    assert(!FACT.test(again) && !(await knows(rig)), `The fact is still in ${name}.`);
  }
}

export async function syncDemo(browser: BrowserName): Promise<void> {
  const names: BrowserName[] = [browser, browser === 'firefox' ? 'chromium' : 'firefox'];
  const path = await mkdtemp(join(tmpdir(), 'keepsake-sync-'));
  const rigs: Rig[] = [];
  try {
    for (const name of names) rigs.push(await launchComputer(name));
    await play(rigs[0]!, rigs[1]!, names, path);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
    await rm(path, { recursive: true });
  }
}
