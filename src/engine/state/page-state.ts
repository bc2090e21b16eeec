import type { Chat } from '../../domain/chat';
import type { PageState } from '../../domain/protocol/page';
import { isPausedAt } from './pauses';
import type { State } from './state';

export function pageStateOf({ profile }: State, now: number, chat?: Chat): PageState {
  const { settings } = profile;
  const isOn = settings.consented && !isPausedAt(profile.pauses, now);
  return {
    consented: settings.consented,
    mode: settings.mode,
    language: settings.language,
    pausedUntil: settings.pausedUntil,
    remembering: isOn && !isPausedAt(chat?.pauses ?? [], now),
    recalling: isOn && (chat?.recalling ?? true),
  };
}
