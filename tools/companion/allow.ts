import { CLAUDE_CODE } from '../../companion/client/names';
import type { Rig } from '../../test/harness';

/** As the Companion page does when its dialog is left as it is: the first account's personal space. */
export async function allowClaudeCode(rig: Rig): Promise<void> {
  const { owners } = await rig.ask('overview', {});
  const grant = { owner: owners[0]!.id, spaces: [''], ties: {}, searchesChats: false, learns: false };
  await rig.ask('allowClient', { client: CLAUDE_CODE, grant });
}
