import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { withToast } from '../components/toast';
import { useLiveQuery } from '../components/use-ask';
import { KIND_OF, savedTexts, STARTERS, type ByStarter, type Starter } from './saved-starters';
import { openingNeeded, sentenceOf } from './sentence';
import { BackButton, Step } from './step';
import { useTabState } from './use-tab-state';
import { welcomeWording } from './wording';

interface StartersProps {
  /** The ids of the memories that this step has already saved. */
  saved: ByStarter;
  onSaved(ids: ByStarter): void;
  onBack(): void;
  onDone(): void;
}

/** Sentences for the user to complete. Going back and changing one replaces its memory. */
export function Starters({ saved, onSaved, onBack, onDone }: StartersProps): JSX.Element {
  const words = welcomeWording.value;
  const [typed, setTyped] = useTabState<ByStarter>('typed', {});
  const { value: texts = {} } = useLiveQuery(() => savedTexts(saved), JSON.stringify(saved));
  const isSaving = useRef(false);

  function shownIn(starter: Starter): string {
    const [text = '', { opening }] = [texts[starter], words.starters[starter]];
    return typed[starter] ?? (text.startsWith(opening) ? text.slice(opening.length).trim() : text);
  }

  async function saveChanged(): Promise<void> {
    const ids = { ...saved };
    for (const starter of STARTERS) {
      const [ending, earlier] = [typed[starter]?.trim(), ids[starter]];
      const text = ending && sentenceOf(words.starters[starter].opening, ending);
      if (text === undefined || text === texts[starter]) continue;
      ids[starter] = text ? (await ask('addMemory', { text, kind: KIND_OF[starter] })).token : undefined;
      onSaved({ ...ids });
      if (earlier) await ask('undo', { token: earlier });
    }
    setTyped({});
    onDone();
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    isSaving.current = await withToast(saveChanged());
  }

  return (
    <Step title={words.aboutTitle} lead={words.aboutLead}>
      <form class="stack" onSubmit={submit}>
        <div class="card">
          {STARTERS.map((starter) => {
            const { opening, example } = words.starters[starter];
            const needed = openingNeeded(opening, shownIn(starter));
            return (
              <label class="starter">
                <span>
                  {needed}
                  <s class="faint">{opening.slice(needed.length)}</s>
                </span>
                <input
                  name={starter}
                  maxLength={200}
                  autocomplete="off"
                  placeholder={`${example}…`}
                  value={shownIn(starter)}
                  onInput={(event) => setTyped({ ...typed, [starter]: event.currentTarget.value })}
                />
              </label>
            );
          })}
        </div>
        <div class="step-actions">
          <Button type="submit" variant="primary">
            {words.next}
          </Button>
          <Button variant="quiet" onClick={onDone}>
            {words.skip}
          </Button>
          <BackButton onClick={onBack} />
        </div>
      </form>
    </Step>
  );
}
