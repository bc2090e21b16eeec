/** The JSON that Claude Code passes to a hook on stdin. */
export interface HookEvent {
  session_id: string;
  cwd: string;
  transcript_path: string;
}

export interface PromptEvent extends HookEvent {
  prompt: string;
  prompt_id?: string;
  /** Who wrote the prompt, such as `user`, `sdk` or `schedule_wakeup`. Claude Code may omit it. */
  source?: string;
}
