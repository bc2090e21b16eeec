import type { JSX } from 'preact';

/** The site keeps hidden copies of turns and of the composer in the page. */
export const LeftOvers = (): JSX.Element => (
  <div hidden>
    <div data-turn-key="left-over" data-talvt-turn-state="in_progress">
      <div data-user-message-bubble data-message-author-role="user">
        <div class="whitespace-pre-wrap">I am a lighthouse keeper.</div>
      </div>
    </div>
    <form>
      <div id="prompt-textarea" role="textbox" contenteditable data-composer-markdown />
      <button type="submit" data-testid="send-button" />
    </form>
  </div>
);
