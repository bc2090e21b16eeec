// The actions of the Claude Code plugin's hooks.
import { CLIENT_LIMITS } from '../../src/domain/companion/limits';
import { bothEnds } from '../../src/text/ends';
import { connect, type Ask } from '../client/ask';
import { CLAUDE_CODE } from '../client/names';
import { workingFolder } from '../client/working-folder';
import type { HookEvent, PromptEvent } from './event';

export interface HookRun {
  ownFolder: string;
  /** The process exits after this time. */
  limitMs: number;
}

const connectHook = ({ ownFolder, limitMs }: HookRun): Promise<Ask> =>
  connect(ownFolder, CLAUDE_CODE, { choosingMs: limitMs / 4, answerMs: limitMs });

/** Prefers the project folder, because `cwd` changes when the agent changes directory. */
const callerOf = ({ cwd, session_id }: HookEvent): { client: string; folder?: string; session: string } => ({
  client: CLAUDE_CODE,
  folder: workingFolder(process.env.CLAUDE_PROJECT_DIR || cwd),
  session: session_id,
});

/** Without a `source`, Claude Code's own messages are recognised by their opening tag, such as <task-notification>. */
const isFromClaudeCode = ({ source, prompt }: PromptEvent): boolean =>
  source ? source !== 'user' && source !== 'sdk' : /^\s*<[a-z]+-[a-z-]+[ >]/.test(prompt);

export async function recall(run: HookRun, event: PromptEvent): Promise<void> {
  if (isFromClaudeCode(event)) return;
  const message = bothEnds(event.prompt, CLIENT_LIMITS.promptCharacters / 2 - 1);
  const ask = await connectHook(run);
  // The engine logs a block as sent when it replies, so it must stop waiting for the model well before the hook times
  // out.
  const { block } = await ask('recall', { ...callerOf(event), message, patienceMs: run.limitMs / 2 });
  const hookSpecificOutput = { hookEventName: 'UserPromptSubmit', additionalContext: block };
  if (block) process.stdout.write(JSON.stringify({ hookSpecificOutput }));
}

/** The engine ignores the prompt unless the user has turned on learning for this client. */
export async function learn(run: HookRun, event: PromptEvent): Promise<void> {
  const { prompt: text, prompt_id: promptId } = event;
  if (!promptId || text.length > CLIENT_LIMITS.promptCharacters) return;
  const { isTyped } = await import('./typed');
  if (!(await isTyped(event, run.limitMs / 2))) return;
  const ask = await connectHook(run);
  await ask('learn', { ...callerOf(event), promptId, text });
}

/** Compaction keeps the session id but drops earlier blocks, so their memories may be sent again. */
export async function compacted(run: HookRun, { session_id }: HookEvent): Promise<void> {
  const ask = await connectHook(run);
  await ask('resetSession', { client: CLAUDE_CODE, session: session_id });
}
