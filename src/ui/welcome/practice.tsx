import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choices } from '../../page/choices';
import { renderBlock } from '../../text/block';
import { useLiveQuery } from '../components/use-ask';
import { locale } from '../language';
import { libraryUrl, NEW_CHAT_URL } from '../links';
import { useTrial } from '../memory/trial';
import { errorMessage } from '../refusals';
import { commonWording } from '../wording';
import { PracticeChip } from './practice-chip';
import { practiceMessage, type ByStarter } from './saved-starters';
import { BackButton, Step } from './step';
import { welcomeWording } from './wording';

export function Practice({ saved, onBack }: { saved: ByStarter; onBack(): void }): JSX.Element {
  const words = welcomeWording.value;
  const [typed, setTyped] = useState<string>();
  const { value: suggestion } = useLiveQuery(() => practiceMessage(saved), locale.value);
  const draft = typed ?? suggestion ?? '';
  const [choices] = useState(() => new Choices());
  const { value: trial, error } = useTrial({ draft });
  const items = trial?.items ?? [];
  const block = renderBlock(
    items.filter((item) => choices.isIncluded(item)),
    draft,
  );
  const withoutChip = error
    ? errorMessage(error)
    : trial
      ? words.nothingSent
      : (typed === undefined || draft.trim()) && words.looking;

  return (
    <Step title={words.practiceTitle} lead={words.practiceLead}>
      <div class="practice">
        {items.length > 0 ? (
          <PracticeChip items={items} choices={choices} />
        ) : (
          <p class="caption" role="status">
            {withoutChip}
          </p>
        )}
        <textarea
          class="input"
          rows={2}
          dir="auto"
          aria-label={words.practice}
          value={draft}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="caption">{words.practiceHint}</p>
      </div>
      <div>
        <h2 class="caption">{words.received}</h2>
        <pre tabIndex={0}>{block ? `${draft}\n\n${block}` : draft}</pre>
      </div>
      <div class="step-actions">
        <a class="button primary" href={NEW_CHAT_URL}>
          {commonWording.value.openClaude}
        </a>
        <a class="button quiet" href={libraryUrl('about')}>
          {words.library}
        </a>
        <BackButton onClick={onBack} />
      </div>
      <p class="caption">{words.toolbar}</p>
    </Step>
  );
}
