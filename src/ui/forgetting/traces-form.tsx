import './traces.css';
import { uniq, xor } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TellingWord } from '../../domain/protocol/forgetting';
import { ask } from '../../platform/ask';
import { Dialog } from '../components/dialog';
import { ErrorLine } from '../components/error-line';
import { showToast } from '../components/toast';
import { useLive } from '../components/use-ask';
import { offered } from './offer';
import { TraceList } from './trace-list';
import { forgettingWording } from './wording';

/** Finds where words still occur, and erases them there. */
export function TracesForm({ suggested }: { suggested: TellingWord[] }): JSX.Element {
  const words = forgettingWording.value;
  const [ticked, setTicked] = useState(suggested.flatMap(({ word, isLikely }) => (isLikely ? word : [])));
  const [typed, setTyped] = useState('');
  const [spared, setSpared] = useState<string[]>([]);
  const chosen = uniq([...ticked, typed.trim()].filter(Boolean));
  const key = JSON.stringify(chosen);
  const { value: shown, error } = useLive(async () => ({ key, ...(await ask('findTraces', { words: chosen })) }), key);
  const traces = shown?.traces ?? [];
  const prompt = suggested.length > 0 ? words.anotherWord : words.wordToFind;

  async function erase(): Promise<void> {
    const listed = spared.filter((id) => traces.some((trace) => trace.id === id));
    await ask('forgetWords', { words: chosen, spared: listed });
    showToast(words.erased);
  }

  return (
    <Dialog
      title={suggested.length > 0 ? words.stillThere : words.aWord}
      action={words.erase}
      isDestructive
      // Nothing is erased before the user has seen where.
      isIncomplete={shown?.key !== key || traces.every(({ id }) => spared.includes(id))}
      onSubmit={erase}
      onClose={() => (offered.value = undefined)}
    >
      {suggested.length > 0 && (
        <fieldset class="cluster trace-words" aria-label={words.words}>
          {suggested.map(({ word }) => (
            <label key={word}>
              <input type="checkbox" checked={ticked.includes(word)} onChange={() => setTicked(xor(ticked, [word]))} />
              {word}
            </label>
          ))}
        </fieldset>
      )}
      <input
        class="input"
        maxLength={100}
        autocomplete="off"
        aria-label={prompt}
        placeholder={prompt}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ErrorLine error={error} />
      {traces.length > 0 ? (
        <TraceList traces={traces} spared={spared} onToggle={(id) => setSpared(xor(spared, [id]))} />
      ) : (
        shown?.key === key && <p role="status">{chosen.length > 0 ? words.nowhere : words.chooseWord}</p>
      )}
      {shown?.hasMore && <p>{words.andMore}</p>}
      <p class="faint">
        {words.effect} {words.cannotTakeBack}
      </p>
    </Dialog>
  );
}
