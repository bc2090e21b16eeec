import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../domain/claim';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { perform } from '../components/toast';
import { Step } from './step';
import { welcomeWording } from './wording';

export type Starter = keyof typeof welcomeWording.value.starters;

const KIND_OF: Record<Starter, Kind> = { food: 'preference', home: 'fact', work: 'fact', answers: 'preference' };
const STARTERS = Object.keys(KIND_OF) as Starter[];

/** `onDone` is given the first sentence that was finished, for a practice message that fits it. */
export function AboutYou({ onDone }: { onDone(first?: Starter): void }): JSX.Element {
  const words = welcomeWording.value;
  const [endings, setEndings] = useState<Partial<Record<Starter, string>>>({});
  const finished = STARTERS.filter((starter) => endings[starter]?.trim());

  // Saving again after a refusal is harmless: the same words stay one memory.
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const saves = finished.map((starter) => {
      const text = words.sentence(words.starters[starter].opening, endings[starter]!.trim());
      return ask('addMemory', { text, kind: KIND_OF[starter] });
    });
    if (await perform(Promise.all(saves))) onDone(finished[0]);
  }

  return (
    <Step title={words.aboutTitle} lead={words.aboutLead}>
      <form class="stack" onSubmit={save}>
        <div class="card">
          {STARTERS.map((starter) => (
            <label class="starter">
              {words.starters[starter].opening}
              <input
                name={starter}
                maxLength={200}
                autocomplete="off"
                placeholder={`${words.starters[starter].example}…`}
                value={endings[starter] ?? ''}
                onInput={(event) => setEndings({ ...endings, [starter]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <div class="step-actions">
          <Button type="submit" look="primary">
            {words.next}
          </Button>
          <Button look="quiet" onClick={() => onDone()}>
            {words.skip}
          </Button>
        </div>
      </form>
    </Step>
  );
}
