/** What Claude Code gives a `UserPromptSubmit` hook. */
export interface PromptEvent {
  session_id: string;
  cwd: string;
  prompt: string;
  prompt_id?: string;
  /** Who wrote the prompt. Claude Code may leave it out. */
  source?: string;
  /** Only inside a subagent. */
  agent_id?: string;
}

/** A `script` runs `claude -p` or the Agent SDK. Its prompts get memories, but may be a model's words. */
type Author = 'user' | 'script' | 'machine';

export function authorOf({ prompt, source, agent_id }: PromptEvent, env: NodeJS.ProcessEnv): Author {
  if (agent_id) return 'machine';
  if (source) return source === 'user' ? 'user' : source === 'sdk' ? 'script' : 'machine';
  // Claude Code wraps its own messages, such as a finished task's result, in a tag.
  if (prompt.trimStart().startsWith('<')) return 'machine';
  return env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk') ? 'script' : 'user';
}
