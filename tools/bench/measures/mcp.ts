import { CLAUDE_CODE } from '../../../companion/client/names';
import { PERSONAL } from '../../../src/domain/scope';
import { fillWithHistory, type Measure } from '../bench';
import { medians } from '../figures';
import { sizeLabel } from '../plan';
import { nth } from '../texts';
import { timed } from '../timed';

/** Two tools of the installed companion, from the call in an MCP client to its result. */
export const mcp: Measure = async function* (bench) {
  const { rig, ours, plan, texts } = bench;
  const tools = [
    { key: 'mcpRecall', name: 'recall', input: (round: number) => ({ message: nth(texts.drafts, round) }) },
    { key: 'mcpSearch', name: 'search_chats', input: (round: number) => ({ query: nth(texts.queries, round) }) },
  ];
  await rig.turnCompanion('on');
  await ours.restart();
  try {
    for (const turns of [plan.largest, plan.largest / 100]) {
      await fillWithHistory(bench, turns);
      ours.markChanged();
      await rig.connectionIs('connected');
      const { owners } = await rig.ask('overview', {});
      const grant = { owner: owners[0]!.id, spaces: [PERSONAL], ties: {}, searchesChats: true, learns: false };
      await rig.ask('allowClient', { client: CLAUDE_CODE, grant });
      const session = await rig.companion.mcp();
      try {
        for (const { key, name, input } of tools) {
          const [ms] = await medians(2 * plan.few + 1, (round) =>
            timed(async () => {
              const { text, isError } = await session.call(name, input(round));
              if (isError) throw new Error(text);
            }),
          );
          yield { key: `${key}${sizeLabel(turns)}Ms`, value: ms!, detail: `${turns} turns and their memories` };
        }
      } finally {
        await session.close();
      }
    }
  } finally {
    await rig.turnCompanion('off');
  }
};
