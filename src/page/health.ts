import type { Site } from '../sites/site';
import type { Presence } from './presence';

/** Longer than the site takes to load or to swap its composer. */
const GRACE_MS = 8000;

/** Returns a check, to be run whenever the page changes, that reports a composer which stays unrecognisable. */
export function watchComposer({ composer, transcript }: Site, presence: Presence): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isRecognised(): boolean {
    if (!presence.follow().route.isChat || document.hidden) return true;
    const editor = composer.editor();
    // Some layouts show Send only once there is text.
    return !!editor && (!!composer.sendButton() || transcript.isReplying() || !editor.textContent.trim());
  }

  return () => {
    if (isRecognised()) {
      clearTimeout(timer);
      timer = undefined;
      if (composer.sendButton()) presence.composerLost.value = false;
    } else {
      timer ??= setTimeout(() => (presence.composerLost.value = true), GRACE_MS);
    }
  };
}
