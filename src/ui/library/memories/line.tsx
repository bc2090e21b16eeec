import type { JSX } from 'preact';
import type { MemoryRow, Status } from '../../../domain/memory';
import { formatDay } from '../../format';
import { MemoryContext } from '../../memory/context';
import { Contradiction } from '../../memory/contradiction';
import { Badges, KindIcon } from '../../memory/labels';
import { topicNames } from '../../memory/topics';
import { memoriesWording } from './wording';

interface LineProps {
  memory: MemoryRow;
  /** The status of the whole list. It gets no badge. */
  listStatus?: Status;
  tabIndex: number;
  isOpen: boolean;
  isSelected: boolean;
  onOpen(): void;
  onToggle(extend: boolean): void;
}

export function MemoryLine({
  memory,
  listStatus,
  tabIndex,
  isOpen,
  isSelected,
  onOpen,
  onToggle,
}: LineProps): JSX.Element {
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
        <span class="line-head">
          <KindIcon kind={kind} />
          <span class="one-line line-text" dir="auto">
            {text}
          </span>
          <span class="line-badges">
            <Badges memory={memory} listStatus={listStatus} />
          </span>
          <span class="line-topic caption">{topic && topicNames.value[topic]}</span>
          <span class="line-day caption">{formatDay(createdAt)}</span>
        </span>
        <MemoryContext context={memory.context} isBrief />
      </button>
      <Contradiction memory={memory} tabIndex={tabIndex} />
    </div>
  );
}
