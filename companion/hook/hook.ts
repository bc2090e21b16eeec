// What Claude Code runs before each prompt. Whatever goes wrong, the prompt goes on unchanged and nothing is said.
import { readHostRecords } from '../socket/host-records';

/** Under the limit that the plugin gives, at which Claude Code would show an error. */
const USUAL_LIMIT_MS = 2000;

async function readInput(): Promise<string> {
  let input = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) input += chunk;
  return input;
}

export async function runHook(folder: string): Promise<void> {
  const limitMs = Number(process.env.KEEPSAKE_HOOK_MS) || USUAL_LIMIT_MS;
  setTimeout(() => process.exit(), limitMs).unref();
  try {
    const input = await readInput();
    if (readHostRecords(folder).length === 0) return;
    await (await import('./prompt')).onPrompt(folder, JSON.parse(input), limitMs);
  } catch (error) {
    // Claude Code shows this only in its debug log.
    console.error(`keepsake: ${(error as Error).message}`);
  }
}
