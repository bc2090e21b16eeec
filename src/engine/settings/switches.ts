// Settings, and the switches that stop remembering and recalling.
import { omitBy } from 'es-toolkit';
import { UNTIL_RESUMED } from '../../domain/chat';
import type { RequestOf } from '../../domain/protocol';
import type { PageState } from '../../domain/protocol/page';
import { unlessLocked } from '../../domain/refusal';
import type { Settings } from '../../domain/settings';
import type { Context } from '../context';
import { applyRetention } from '../forgetting/retention';
import { pageStateOf } from '../state/page-state';
import { pausedUntil } from '../state/pauses';
import { recordPlace, openTranscript, transcriptAt } from '../state/scopes';

/**
 * Settings are encrypted too, so a chat page is only told to wait. Unlike a pause, a lock leaves no gap in the chat.
 */
const LOCKED_PAGE: PageState = {
  consented: true,
  mode: 'off',
  language: 'auto',
  pausedUntil: 0,
  remembering: false,
  recalling: false,
  isLocked: true,
};

async function greetUnlocked(context: Context, { place }: RequestOf<'greet'>): Promise<PageState> {
  const state = await context.state();
  // A full disk must not stop memories from being recalled.
  if (place && state.profile.settings.consented && !context.storageFull) {
    await context.change((change) => recordPlace(change, place)).catch(() => undefined);
  }
  return pageStateOf(state, context.clock(), place && (await transcriptAt(state, place))?.chat);
}

export const greet = (context: Context, request: RequestOf<'greet'>): Promise<PageState> =>
  unlessLocked(greetUnlocked(context, request), LOCKED_PAGE);

export async function changeSettings(context: Context, changes: Partial<Settings>): Promise<Settings> {
  const changed = await context.change((change) => {
    const { settings, pauses } = change.state.profile;
    change.setProfile({
      settings: { ...settings, ...omitBy(changes, (value) => value === undefined) },
      pauses: changes.pausedUntil === undefined ? pauses : pausedUntil(pauses, change.now, changes.pausedUntil),
    });
    return change.state.profile.settings;
  });
  if (changes.keepTurnsDays || changes.keepArchiveDays) await applyRetention(context);
  return changed;
}

export function switchChat(
  context: Context,
  { place, remembering, recalling }: RequestOf<'switchChat'>,
): Promise<void> {
  return context.change(async (change) => {
    const { chat, turns } = await openTranscript(change.state, place);
    const pauses =
      remembering === undefined ? chat.pauses : pausedUntil(chat.pauses, change.now, remembering ? 0 : UNTIL_RESUMED);
    await change.saveChat({ chat: { ...chat, pauses, recalling: recalling ?? chat.recalling }, turns });
    change.notifyPages();
  });
}
