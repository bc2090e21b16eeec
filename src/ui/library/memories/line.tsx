import type { JSX } from 'preact';
import type { MemoryRow } from '../../../domain/memory';
import { formatDay } from '../../format';
import { Badges, KindIcon } from '../../memory/labels';
import { topicNames } from '../../memory/topics';
import { memoriesWording } from './wording';

interface LineProps {
  memory: MemoryRow;
  tabIndex: number;
  isOpen: boolean;
  isSelected: boolean;
  onOpen(): void;
  onToggle(extend: boolean): void;
}

export function Line({ memory, tabIndex, isOpen, isSelected, onOpen, onToggle }: LineProps): JSX.Element {
  const { kind, text, topic, createdAt } = memory;
  return (
    <div
      class={isSelected ? 'line selected' : 'line'}
      onKeyDown={({ key, shiftKey }) => key.toLowerCase() === 'x' && onToggle(shiftKey)}
    >
      <label>
        <input
          type="checkbox"
          aria-label={memoriesWording.value.select(text)}
          tabIndex={tabIndex}
          checked={isSelected}
          onClick={({ shiftKey }) => onToggle(shiftKey)}
        />
      </label>
      <button data-main tabIndex={tabIndex} aria-current={isOpen} onClick={onOpen}>
        <KindIcon kind={kind} />
        <span class="one-line line-text" dir="auto">
          {text}
        </span>
        <span class="line-badges">
          <Badges memory={memory} />
        </span>
        <span class="line-topic caption">{topic && topicNames.value[topic]}</span>
        <span class="line-day caption">{formatDay(createdAt)}</span>
      </button>
    </div>
  );
}
