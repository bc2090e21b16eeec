export const CLAUDE_CODE = 'claude-code';
export const CLAUDE_DESKTOP = 'claude-desktop';
