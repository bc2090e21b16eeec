import type { JSX } from 'preact';
import type { Trace } from '../../domain/protocol/forgetting';
import { Highlighted } from '../history/highlighted';
import { commonWording } from '../wording';
import { forgettingWording } from './wording';

interface TraceListProps {
  traces: Trace[];
  isSelected(id: string): boolean;
  onToggle(id: string): void;
}

export function TraceList({ traces, isSelected, onToggle }: TraceListProps): JSX.Element {
  const words = forgettingWording.value;
  const nameOf = ({ kind, title }: Trace): string =>
    ({ memory: words.memory, name: words.name, sent: words.sentLog, chat: title || commonWording.value.untitledChat })[
      kind
    ];
  return (
    <ul class="traces" aria-label={words.places}>
      {traces.map((trace) => (
        <li key={trace.id}>
          <label>
            <input type="checkbox" checked={isSelected(trace.id)} onChange={() => onToggle(trace.id)} />
            <strong class="one-line">{nameOf(trace)}</strong>
            <span class="faint small">{words.times(trace.count)}</span>
            <span class="caption">
              <Highlighted {...trace} />
            </span>
          </label>
        </li>
      ))}
    </ul>
  );
}
