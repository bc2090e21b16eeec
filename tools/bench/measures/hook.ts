// What Claude Code's hook adds to a prompt, beyond starting Node.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commandLine, type CommandLine } from '../../../companion/setup/launchers';
import { thisSystem } from '../../../companion/setup/system';
import { launchWithCompanion } from '../../../test/harness/companion';
import { claudeStandIn } from '../../../test/stand-in/claude';
import { envIn } from '../../../test/support/companion';
import { allowClaudeCode } from '../../companion/allow';
import type { Measure } from '../bench';
import { describePair, medians, type Figure } from '../figures';
import { sizeLabel } from '../plan';
import { nth } from '../texts';
import { timed } from '../timed';

export const hook: Measure = async function* ({ browser, ours, plan, texts, scratch: home }) {
  const memories = Math.min(10_000, plan.largest);
  const emptyScript = join(home, 'empty.cjs');
  await writeFile(emptyScript, '');
  let blocks = 0;

  function run({ command, args }: CommandLine, input: string = ''): Promise<{ stdout: string; stderr: string }> {
    const running = promisify(execFile)(command, args, { env: envIn(home) });
    running.child.stdin!.end(input);
    return running;
  }

  /** Claude Code starts both hooks at once, and waits only for `recall`. Each prompt is the first of its session. */
  async function prompt(round: number): Promise<number> {
    const ids = { session_id: randomUUID(), prompt_id: randomUUID() };
    const event = JSON.stringify({ ...ids, cwd: home, source: 'user', prompt: nth(texts.drafts, round) });
    const start = (name: string): ReturnType<typeof run> =>
      run(commandLine({ ...thisSystem(), home }, 'hook', name), event);
    const learning = start('learn');
    const ms = await timed(async () => {
      const { stdout, stderr } = await start('recall');
      if (stderr) throw new Error(stderr);
      if (stdout) blocks++;
    });
    await learning;
    return ms;
  }

  async function measure(key: string): Promise<Figure> {
    blocks = 0;
    const times = await medians(plan.many, prompt, () =>
      timed(() => run({ command: process.execPath, args: [emptyScript] })),
    );
    const detail = `${describePair(['hook', 'Node alone'], times, 'ms')}; ${blocks} of ${plan.many + 1} with a block; load ${loadavg()[0]!.toFixed(1)}`;
    return { key, value: times[0]! - times[1]!, detail };
  }

  const rig = await launchWithCompanion(browser, await claudeStandIn(), { home });
  try {
    await rig.turnCompanion('on');
    const side = ours.inBrowser(rig);
    await side.restart();
    await side.fill({ memories });
    await rig.connectionIs('connected');
    await allowClaudeCode(rig);
    const warm = await measure('hookWarmMs');
    if (blocks === 0) throw new Error('No prompt got a block.');
    yield { ...warm, detail: `${warm.detail}; ${sizeLabel(memories)} memories` };
  } finally {
    await rig.close();
  }
  yield await measure('hookClosedMs');
};
