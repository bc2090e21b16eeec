import type { Site } from '../sites/site';
import type { TabTracker } from './tab-tracker';

/** Longer than the site takes to load or to swap its composer. */
const GRACE_MS = 8000;

/** Returns a check, to be run whenever the page changes, that reports a page which stays unrecognisable. */
export function watchComposer({ composer, transcript, readChat }: Site, tracker: TabTracker): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isRecognised(): boolean {
    const { isChat, chatId } = tracker.currentVisit().route;
    if (!isChat || document.hidden || composer.isDictating?.()) return true;
    // On a site that has chat records, `Capture` notices a changed page instead.
    if (chatId && !readChat && transcript.prompts().length === 0) return false;
    const editor = composer.editor();
    // Some layouts show Send only once there is text.
    return !!editor && (!!composer.sendButton() || transcript.isReplying() || !editor.textContent.trim());
  }

  return () => {
    const editor = composer.editor();
    // The old composer stays for a moment after a navigation, so count only a composer that the user is typing in.
    const isWriting = !!editor?.contains(document.activeElement) && !!editor.textContent.trim();
    tracker.pageUnknown.value =
      !tracker.currentVisit().route.isChat && (isWriting || (!!editor && tracker.pageUnknown.value));
    if (isRecognised()) {
      clearTimeout(timer);
      timer = undefined;
      if (composer.sendButton()) tracker.composerLost.value = false;
    } else {
      timer ??= setTimeout(() => (tracker.composerLost.value = true), GRACE_MS);
    }
  };
}
