import type { JSX } from 'preact';
import { commonWording } from '../wording';

export const ChatLink = ({ url, title, tabIndex }: { url: string; title?: string; tabIndex?: number }): JSX.Element => (
  <a class="one-line" href={url} target="_blank" rel="noreferrer" dir="auto" tabIndex={tabIndex}>
    {title || commonWording.value.untitledChat}
  </a>
);
