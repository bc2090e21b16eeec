/** What Claude Code gives a hook. */
export interface HookEvent {
  session_id: string;
  cwd: string;
  transcript_path: string;
}

export interface PromptEvent extends HookEvent {
  prompt: string;
  prompt_id?: string;
  /** Who wrote the prompt, such as `user`, `sdk` or `schedule_wakeup`. Claude Code may leave it out. */
  source?: string;
}
