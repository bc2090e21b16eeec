import type { Site } from '../sites/site';
import type { Presence } from './presence';

/** Longer than the site takes to load or to swap its composer. */
const GRACE_MS = 8000;

/** Returns a check, to be run whenever the page changes, that reports a page which stays unrecognisable. */
export function watchComposer({ composer, transcript, readChat }: Site, presence: Presence): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isRecognised(): boolean {
    const { isChat, chatId } = presence.follow().route;
    if (!isChat || document.hidden || composer.isDictating?.()) return true;
    // With a record to read, it is capture that notices a change.
    if (chatId && !readChat && transcript.prompts().length === 0) return false;
    const editor = composer.editor();
    // Some layouts show Send only once there is text.
    return !!editor && (!!composer.sendButton() || transcript.isReplying() || !editor.textContent.trim());
  }

  return () => {
    const editor = composer.editor();
    // The old composer lingers for a moment after a navigation, so only one that is being written in counts.
    const isWriting = !!editor?.contains(document.activeElement) && !!editor.textContent.trim();
    presence.pageUnknown.value =
      !presence.follow().route.isChat && (isWriting || (!!editor && presence.pageUnknown.value));
    if (isRecognised()) {
      clearTimeout(timer);
      timer = undefined;
      if (composer.sendButton()) presence.composerLost.value = false;
    } else {
      timer ??= setTimeout(() => (presence.composerLost.value = true), GRACE_MS);
    }
  };
}
