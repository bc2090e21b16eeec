import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Site } from '../../sites/site';
import type { Notes } from '../notes';
import type { Offer } from '../offer';
import type { Presence } from '../presence';
import { wordingFor } from '../wording';
import { Chip } from './chip';
import { LearnedNote } from './note';
import { Picker } from './picker';
import { Receipt } from './receipt';

export interface OverlayProps {
  site: Site;
  presence: Presence;
  offer: ReadonlySignal<Offer>;
  notes: Notes;
  pickerOpen: Signal<boolean>;
  theme: ReadonlySignal<'light' | 'dark'>;
}

const NOTES_AT_ONCE = 3;

export function Overlay({ site, presence, offer, notes, pickerOpen, theme }: OverlayProps): JSX.Element {
  const words = wordingFor(presence.settings.value?.language);
  const { choices, destination } = presence.visit.value;
  const place = destination.value;
  const offered = choices.offered([...offer.value.recalled.value, ...offer.value.excerpts.value]);

  function closePicker(refocus: boolean): void {
    pickerOpen.value = false;
    if (refocus) site.composer.editor()?.focus();
  }

  function card(): JSX.Element | undefined {
    if (pickerOpen.value) return <Picker {...{ words, place, choices }} onClose={closePicker} />;
    if (!place) return undefined;
    if (offered.length > 0) {
      return <Chip {...{ words, place, choices }} items={offered} onPick={() => (pickerOpen.value = true)} />;
    }
    return choices.receipt.value.length > 0 ? <Receipt {...{ words, place, choices }} /> : undefined;
  }

  return (
    <section class={`overlay ${theme.value}`} lang={words.language} aria-label="Keepsake">
      <div class="notes" role="status">
        {notes.shown.value.slice(0, NOTES_AT_ONCE).map((note) => (
          <LearnedNote key={note.id} {...{ words, note }} onDone={() => notes.dismiss(note)} />
        ))}
      </div>
      {card()}
    </section>
  );
}
