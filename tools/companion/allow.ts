import { CLAUDE_CODE } from '../../companion/client/names';
import type { Rig } from '../../test/harness';

/** Grants the Companion page's default: the personal space of the first account. */
export async function allowClaudeCode(rig: Rig): Promise<void> {
  const { owners } = await rig.ask('overview', {});
  const grant = { owner: owners[0]!.id, spaces: [''], ties: {}, searchesChats: false, learns: false };
  await rig.ask('allowClient', { client: CLAUDE_CODE, grant });
}
