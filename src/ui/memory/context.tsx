// A memory's context: the chat's subject and the reply that it answers. It is sent with the memory, so it is always
// shown.
import './context.css';
import type { JSX } from 'preact';
import type { ShownContext } from '../../domain/claim';
import { memoryWording } from './wording';

interface ContextProps {
  context?: ShownContext;
  /** Truncates each part to one line. */
  isBrief?: boolean;
}

export function MemoryContext({ context, isBrief }: ContextProps): JSX.Element | null {
  const { about, assistant } = memoryWording.value.context;
  if (!context?.about && !context?.assistant) return null;
  const part = (label: string, text?: string): JSX.Element | false =>
    !!text && (
      <span class={isBrief ? 'one-line' : undefined}>
        <strong>{label}</strong>
        <bdi>{text}</bdi>
      </span>
    );
  return (
    <span class="memory-context caption">
      {part(about, context.about)}
      {part(assistant, context.assistant)}
    </span>
  );
}
