// States a fact on the stand-in site, then fetches it through the installed companion with the MCP SDK's client.
import assert from 'node:assert/strict';
import type { BrowserName } from '../../test/harness';
import { launchWithCompanion } from '../../test/harness/companion';
import { claudeStandIn } from '../../test/stand-in/claude';
import type { McpSession } from '../../test/support/companion';
import { allowClaudeCode } from '../companion/allow';
import { playFirstChat } from './first-chat';
import { show } from './show';

const TOLD = 'I use PostgreSQL for all my projects. How do I list its tables?';
const ASKED = { message: 'Which database do I use for my projects?' };

async function recall(mcp: McpSession, when: string): Promise<string> {
  const { text, isError } = await mcp.call('recall', ASKED);
  show(`${when}, an MCP client calls recall ${JSON.stringify(ASKED)} and gets${isError ? ' the error' : ''}:`, text);
  return text;
}

export async function mcpDemo(browser: BrowserName): Promise<void> {
  const rig = await launchWithCompanion(browser, await claudeStandIn());
  let mcp: McpSession | undefined;
  try {
    await rig.turnCompanion('on');
    await playFirstChat(rig, TOLD);
    mcp = await rig.companion.mcp();
    assert.doesNotMatch(
      await recall(mcp, 'Before you allow it'),
      /PostgreSQL/,
      'The fact was sent before the client was allowed.',
    );
    await allowClaudeCode(rig);
    assert.match(await recall(mcp, 'Once you allow it'), /PostgreSQL/, 'The fact did not arrive.');
  } finally {
    await mcp?.close();
    await rig.close();
  }
}
