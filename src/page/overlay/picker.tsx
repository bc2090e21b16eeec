import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Place } from '../../domain/protocol/page';
import type { RecallItem } from '../../domain/recall';
import { ask } from '../../platform/ask';
import type { Choices } from '../choices';
import type { Wording } from '../wording';
import { contextLines } from './context-lines';
import { Icon, IconButton } from './icon';

interface PickerProps {
  words: Wording;
  /** Absent where memories may not be sent. */
  place?: Place;
  choices: Choices;
  onClose(refocusComposer: boolean): void;
}

/** Attaches any memory, or an excerpt of a past chat, by hand. It is the only card that takes the focus, because the user opened it. */
export function Picker({ words, place, choices, onClose }: PickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<{ query: string; items: RecallItem[]; failed?: boolean; searching?: boolean }>();
  const [active, setActive] = useState(0);
  const items = found?.items ?? [];

  useLayoutEffect(() => input.current?.focus(), []);
  useEffect(() => void list.current?.children[active]?.scrollIntoView({ block: 'nearest' }), [active]);
  useEffect(() => {
    if (!place) return undefined;
    let wanted = true;
    // Excerpts take longer, so they join the list below the memories.
    async function search(where: Place): Promise<void> {
      const memories = await ask('pick', { place: where, query });
      if (!wanted) return;
      setFound({ query, items: memories, searching: true });
      setActive(0);
      const excerpts = await ask('pickExcerpts', { place: where, query }).catch(() => []);
      if (wanted) setFound({ query, items: [...memories, ...excerpts] });
    }
    search(place).catch(() => wanted && setFound({ query, items: [], failed: true }));
    return () => void (wanted = false);
  }, [query, place]);

  function attach(item: RecallItem): void {
    choices.attach(item);
    onClose(true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive((active + step + items.length) % items.length || 0);
    else if (event.key === 'Escape') onClose(true);
    else if (event.key !== 'Enter') return;
    else if (found?.query === query && items[active]) attach(items[active]);
    event.preventDefault();
  }

  const notice = !place
    ? words.unavailable
    : found?.failed
      ? words.failed
      : found?.items.length === 0 && !found.searching && words.noResults;
  return (
    <div class="card wide picker" role="dialog" aria-label={words.attach}>
      <div class="line">
        <Icon name="search" />
        <input
          ref={input}
          role="combobox"
          aria-label={words.search}
          aria-expanded={items.length > 0}
          aria-controls="found"
          aria-activedescendant={items[active] && `found-${active}`}
          placeholder={words.search}
          maxLength={500}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={onKeyDown}
          onBlur={() => document.hasFocus() && onClose(false)}
        />
        <IconButton icon="cross" label={words.close} onClick={() => onClose(true)} />
      </div>
      {notice && <p class="hint faint">{notice}</p>}
      <ul ref={list} id="found" role="listbox" aria-label={words.attach} hidden={items.length === 0}>
        {items.map((item, index) => (
          <li
            key={item.id}
            id={`found-${index}`}
            class="item"
            role="option"
            aria-selected={index === active}
            onClick={() => attach(item)}
          >
            <span class="text" dir="auto">
              {item.text}
              <span class="faint"> {contextLines(words, item).join(' · ')}</span>
            </span>
            <span class="faint">{item.mention ? words.mention : words.kinds[item.kind]}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
