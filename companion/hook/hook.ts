// The entry point of Claude Code's hooks. On any failure the prompt is sent unchanged and the user sees no error.
import { readFileSync } from 'node:fs';
import { readHostRecords } from '../socket/host-records';

/** `learn` can take longer, because it runs in the background. */
export const HOOK_LIMITS_MS = { recall: 2000, compacted: 2000, learn: 20_000 };
export type HookName = keyof typeof HOOK_LIMITS_MS;

const isHookName = (name: string): name is HookName => Object.hasOwn(HOOK_LIMITS_MS, name);

export async function runHook(ownFolder: string, name: string = ''): Promise<void> {
  if (!isHookName(name)) throw new Error(`There is no hook called "${name}".`);
  try {
    // Avoids `process.stdin`, because loading streams takes several milliseconds.
    const input = readFileSync(0, 'utf8');
    if (readHostRecords(ownFolder).length === 0) return;
    const limitMs = Number(process.env.KEEPSAKE_HOOK_MS) || HOOK_LIMITS_MS[name];
    setTimeout(() => process.exit(), limitMs).unref();
    await (await import('./actions'))[name]({ ownFolder, limitMs }, JSON.parse(input));
  } catch (error) {
    // Claude Code shows this only in its debug log.
    console.error(`keepsake: ${(error as Error).message}`);
  }
}
