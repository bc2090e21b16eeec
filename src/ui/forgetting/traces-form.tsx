import './traces.css';
import { sortBy, uniq, xor } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { ErrorLine } from '../components/error-line';
import { showUndoToast, undoToast } from '../components/toast';
import { useLiveQuery } from '../components/use-ask';
import { traceSearch, type TraceSearch } from './offer';
import { TraceList } from './trace-list';
import { forgettingWording } from './wording';

const close = (): void => void (traceSearch.value = undefined);

/** This dialog opens automatically, so it may receive a second Enter that was meant for the previous dialog. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** Lists the places where words still appear, and erases the words from the selected places. */
export function TracesForm({ offer }: { offer: TraceSearch }): JSX.Element {
  const words = forgettingWording.value;
  const { words: suggested, token } = offer;
  const [selectedWords, setSelectedWords] = useState(suggested.flatMap(({ word, isLikely }) => (isLikely ? word : [])));
  const [typed, setTyped] = useState('');
  // For a typed word, all places start selected. For suggested words, only the chats where they were said.
  const [places, setPlaces] = useState({ isAll: suggested.length === 0, except: offer.chats });
  const isSelected = (id: string): boolean => places.isAll !== places.except.includes(id);
  const chosen = uniq([...selectedWords, typed.trim()].filter(Boolean));
  const key = JSON.stringify(chosen);
  const { value: shown, error } = useLiveQuery(
    async () => ({ key, ...(await ask('findTraces', { words: chosen })) }),
    key,
  );
  const traces = sortBy(shown?.traces ?? [], [({ id }) => !offer.chats.includes(id)]);
  const exceptions = traces.filter(({ id }) => places.except.includes(id));
  const exceptedMemories = exceptions.filter(({ kind }) => kind === 'memory').length;
  const memories = places.isAll ? (shown?.memories ?? 0) - exceptedMemories : exceptedMemories;
  const areAllSelected = places.isAll && exceptions.length === 0;
  const prompt = suggested.length > 0 ? words.anotherWord : words.wordToFind;

  async function erase(): Promise<void> {
    const ids = exceptions.map(({ id }) => id);
    const where = places.isAll ? { spared: ids } : { spared: [], only: ids };
    showUndoToast(words.erased, await ask('forgetWords', { words: chosen, ...where }));
  }

  function undo(): void {
    close();
    undoToast(token!);
  }

  return (
    <Dialog
      title={suggested.length > 0 ? words.foundElsewhere : words.forgetWord}
      action={words.erase(memories)}
      isDestructive
      // Erasing is disabled until the places for the current words are shown.
      isIncomplete={shown?.key !== key || !traces.some(({ id }) => isSelected(id))}
      onSubmit={erase}
      onClose={close}
    >
      <div class="stack" onKeyDown={ignoreEnter}>
        {suggested.length > 0 && (
          <fieldset class="cluster trace-words" aria-label={words.words}>
            {suggested.map(({ word }) => (
              <label key={word}>
                <input
                  type="checkbox"
                  checked={selectedWords.includes(word)}
                  onChange={() => setSelectedWords(xor(selectedWords, [word]))}
                />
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
        />
        <ErrorLine error={error} />
        {traces.length > 1 && (
          <label class="all-traces">
            <input
              type="checkbox"
              checked={areAllSelected}
              onChange={() => setPlaces({ isAll: !areAllSelected, except: [] })}
            />
            {words.everywhere}
          </label>
        )}
        {traces.length > 0 ? (
          <TraceList
            traces={traces}
            isSelected={isSelected}
            onToggle={(id) => setPlaces({ ...places, except: xor(places.except, [id]) })}
          />
        ) : (
          shown?.key === key && <p role="status">{chosen.length > 0 ? words.notFound : words.chooseWord}</p>
        )}
        {shown?.hasMore && <p>{places.isAll ? words.moreErased : words.moreKept}</p>}
        <p class="faint">
          {words.effect} {words.cannotTakeBack}
        </p>
        {token && (
          <div class="cluster">
            <Button onClick={undo}>{words.undoForgetting}</Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
