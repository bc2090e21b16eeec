import type { JSX } from 'preact';
import type { Notice } from '../notices';
import { Icon, IconButton } from './icon';
import { useExpiry } from './use-expiry';
import type { OverlayWording } from './wording';

const SHOWN_MS = 15_000;

export function NoticeCard({
  words,
  notice,
  onDone,
}: {
  words: OverlayWording;
  notice: Notice;
  onDone(): void;
}): JSX.Element {
  const [title, detail] = words.notices[notice];
  return (
    <div class={`card line notice ${notice}`} ref={useExpiry(SHOWN_MS, onDone)}>
      <Icon name={notice === 'waiting' ? 'spinner' : 'info'} />
      <p>
        <strong>{title}</strong> <span>{detail}</span>
      </p>
      {notice !== 'waiting' && <IconButton icon="cross" label={words.close} onClick={onDone} />}
    </div>
  );
}
