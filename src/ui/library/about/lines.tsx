import type { JSX } from 'preact';
import type { MemoryRow } from '../../../domain/memory';
import { formatShortDate } from '../../format';
import { MemoryContext } from '../../memory/context';
import { Contradiction } from '../../memory/contradiction';

export interface OpenMemoryProps {
  openId?: string;
  onOpen(id: string): void;
}

interface LinesProps extends OpenMemoryProps {
  rows: MemoryRow[];
  /** The date shown next to each line. The default is the day when the memory was last confirmed. */
  dateOf?(row: MemoryRow): string;
}

export const ProfileLines = ({ rows, dateOf, openId, onOpen }: LinesProps): JSX.Element => (
  <ul class="about-lines">
    {rows.map((row) => (
      <li key={row.id}>
        <button aria-current={row.id === openId} onClick={() => onOpen(row.id)}>
          <span class="about-text" dir="auto">
            {row.text}
          </span>
          <span class="about-date caption">{dateOf?.(row) ?? formatShortDate(row.confirmedAt)}</span>
          <MemoryContext context={row.context} isBrief />
        </button>
        <Contradiction memory={row} />
      </li>
    ))}
  </ul>
);
