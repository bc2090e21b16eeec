import { LIMITS } from '../../src/domain/limits';
import { connect } from '../client/ask';
import { CLAUDE_CODE } from '../client/names';
import { workingFolder } from '../client/working-folder';
import { authorOf, type PromptEvent } from './author';

const HALF = LIMITS.promptCharacters / 2 - 1;

export async function onPrompt(ownFolder: string, event: PromptEvent, limitMs: number): Promise<void> {
  const { prompt, session_id: session, prompt_id: promptId, cwd } = event;
  const author = authorOf(event, process.env);
  if (author === 'machine') return;
  const caller = { client: CLAUDE_CODE, folder: workingFolder(process.env.CLAUDE_PROJECT_DIR ?? cwd), session };
  const isWhole = prompt.length <= LIMITS.promptCharacters;
  const message = isWhole ? prompt : `${prompt.slice(0, HALF)}\n${prompt.slice(-HALF)}`;

  const ask = await connect(ownFolder, CLAUDE_CODE, { choosingMs: limitMs / 4, answerMs: limitMs });
  // The engine logs a block as sent when it answers, so it must give up on the model well before the hook does.
  const { block } = await ask('recall', { ...caller, message, patienceMs: limitMs / 2 });
  if (block)
    console.log(
      JSON.stringify({ hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: block } }),
    );
  if (author === 'user' && isWhole)
    await ask('learn', { ...caller, promptId: promptId ?? crypto.randomUUID(), text: prompt });
}
