import { until, type Rig } from '../../test/harness';
import { show } from './show';

/** Gives consent, sends a message in a chat, and waits until it is remembered. */
export async function playFirstChat(rig: Rig, told: string): Promise<void> {
  await rig.ask('changeSettings', { consented: true });
  show('In a first chat on the stand-in site, you say:', await (await rig.openChat()).say(told));
  const learned = await until('a memory', async () => {
    const { rows } = await rig.ask('listMemories', { offset: 0, limit: 10 });
    return rows.map(({ kind, text }) => `[${kind}] ${text}`).join('\n');
  });
  show('Keepsake remembers:', learned);
}
