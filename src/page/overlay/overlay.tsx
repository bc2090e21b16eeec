import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Site } from '../../sites/site';
import type { Notes } from '../notes';
import type { Notices } from '../notices';
import type { Offer } from '../offer';
import type { Presence } from '../presence';
import type { RequestNotes } from '../request-notes';
import type { EnterHint } from '../send/enter-key';
import { wordingFor } from '../wording';
import { Chip } from './chip';
import { LearnedNote } from './note';
import { NoticeCard } from './notice';
import { Picker } from './picker';
import { Receipt } from './receipt';
import { RequestCard } from './request-note';

export interface OverlayProps {
  site: Site;
  presence: Presence;
  offer: ReadonlySignal<Offer>;
  notes: Notes;
  requests: RequestNotes;
  notices: Notices;
  pickerOpen: Signal<boolean>;
  enterHint: ReadonlySignal<EnterHint | undefined>;
  theme: ReadonlySignal<'light' | 'dark'>;
  /** There is no composer or style sheet yet, or the site's suggestions need the room. */
  isCovered: ReadonlySignal<boolean>;
}

const NOTES_AT_ONCE = 3;

export function Overlay(props: OverlayProps): JSX.Element | null {
  const { site, presence, offer, notes, requests, notices, pickerOpen, enterHint, theme, isCovered } = props;
  if (isCovered.value) return null;
  const notice = notices.shown.value;
  const words = wordingFor(presence.settings.value?.language);
  const { choices, destination, isPrivate, state } = presence.visit.value;
  const place = destination.value;
  const isLocked = state.value?.isLocked;
  // A note outlasts its chat, but in a private one it would read as if that were being remembered.
  const learned = isLocked || isPrivate.value ? [] : notes.shown.value;
  const asked = isLocked ? [] : requests.shown.value;
  const offered = choices.offered([...offer.value.recalled.value, ...offer.value.excerpts.value]);

  function closePicker(refocus: boolean): void {
    pickerOpen.value = false;
    if (refocus) site.composer.editor()?.focus();
  }

  function card(): JSX.Element | undefined {
    if (pickerOpen.value) return <Picker {...{ words, place, choices }} onClose={closePicker} />;
    if (!place) return undefined;
    if (offered.length > 0) {
      return (
        <Chip
          {...{ words, place, choices }}
          items={offered}
          enterHint={enterHint.value}
          onPick={() => (pickerOpen.value = true)}
        />
      );
    }
    return choices.receipt.value.length > 0 ? <Receipt {...{ words, place, choices }} /> : undefined;
  }

  return (
    <section class={`overlay ${theme.value}`} lang={words.language} aria-label="Keepsake">
      <div class="notes" role="status">
        {learned.slice(0, NOTES_AT_ONCE).map((note) => (
          <LearnedNote key={note.id} {...{ words, note, notes }} />
        ))}
        {asked.slice(-NOTES_AT_ONCE).map((shown) => (
          <RequestCard key={shown.id} note={shown.note} {...{ words, shown, requests }} />
        ))}
        {notice && <NoticeCard key={notice} {...{ words, notice }} onDone={() => notices.hide(notice)} />}
      </div>
      {card()}
    </section>
  );
}
