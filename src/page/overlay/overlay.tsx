import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Site } from '../../sites/site';
import type { LearnedNotices } from '../learned-notices';
import type { Notices } from '../notices';
import type { DraftRecall } from '../draft-recall';
import type { TabTracker } from '../tab-tracker';
import type { RequestNotices } from '../request-notices';
import type { EnterHint } from '../send/enter-key';
import { wordingFor } from '../wording';
import { Chip } from './chip';
import { LearnedCard } from './learned-card';
import { NoticeCard } from './notice-card';
import { Picker } from './picker';
import { Receipt } from './receipt';
import { RequestCard } from './request-card';
import type { Sentences } from './wording';

export interface OverlayProps {
  site: Site;
  tracker: TabTracker;
  draftRecall: ReadonlySignal<DraftRecall>;
  learnedNotices: LearnedNotices;
  requests: RequestNotices;
  notices: Notices;
  pickerOpen: Signal<boolean>;
  enterHint: ReadonlySignal<EnterHint | undefined>;
  theme: ReadonlySignal<'light' | 'dark'>;
  /** Undefined until the background has sent them, with the styles. */
  sentences: ReadonlySignal<Record<string, Sentences> | undefined>;
  /** There is no composer, or the site's suggestions need the room. */
  isCovered: ReadonlySignal<boolean>;
}

const MAX_NOTICES = 3;

export function Overlay(props: OverlayProps): JSX.Element | null {
  const { site, tracker, draftRecall, learnedNotices, requests, notices, pickerOpen, enterHint, theme, isCovered } =
    props;
  const sentences = props.sentences.value;
  if (isCovered.value || !sentences) return null;
  const notice = notices.shown.value;
  const labels = wordingFor(tracker.settings.value?.language);
  const words = { ...labels, ...sentences[labels.language]! };
  const { choices, recallPlace, isPrivate, state } = tracker.visit.value;
  const place = recallPlace.value;
  const isLocked = state.value?.isLocked;
  // A notice stays after the user leaves its chat. In a private chat it would suggest that this chat is being remembered.
  const learned = isLocked || isPrivate.value ? [] : learnedNotices.shown.value;
  const asked = isLocked ? [] : requests.shown.value;
  const offered = choices.offered([...draftRecall.value.recalled.value, ...draftRecall.value.excerpts.value]);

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
        {learned.slice(0, MAX_NOTICES).map((item) => (
          <LearnedCard key={item.id} notice={item} {...{ words, learnedNotices }} />
        ))}
        {asked.slice(-MAX_NOTICES).map((shown) => (
          <RequestCard key={shown.id} note={shown.note} {...{ words, shown, requests }} />
        ))}
        {notice && <NoticeCard key={notice} {...{ words, notice }} onDone={() => notices.hide(notice)} />}
      </div>
      {card()}
    </section>
  );
}
