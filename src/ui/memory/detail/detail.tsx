import './detail.css';
import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { MemoryDetail } from '../../../domain/protocol/library';
import { isShared } from '../../../domain/scope';
import { ErrorState } from '../../components/empty-state';
import { useAsk } from '../../components/use-ask';
import { usePanel } from '../../components/use-panel';
import { MemoryContext } from '../context';
import { Contradiction } from '../contradiction';
import { Badges, KindIcon } from '../labels';
import { spaceName } from '../scopes';
import { memoryWording } from '../wording';
import { DetailActions } from './detail-actions';
import { Properties } from './properties';
import { MemoryLinks, Sources } from './sections';

interface MemoryPanelProps {
  id: string;
  /** The button that closes the panel. */
  closeButton: ComponentChildren;
  /** Rendered above the earlier versions and related memories. The popup has no room for it. */
  LinkMap?: ComponentType<{ memory: MemoryDetail; onOpen(id: string): void }>;
  onOpen(id: string): void;
  onClose(): void;
}

/** The detail panel of one memory, with its actions. Use `id` as its key. */
export function MemoryPanel({ id, closeButton, LinkMap, onOpen, onClose }: MemoryPanelProps): JSX.Element {
  const words = memoryWording.value;
  const { value: memory, error } = useAsk('memoryDetail', { id });
  const panel = usePanel(onClose);

  return (
    <section ref={panel} class="detail" tabIndex={-1} aria-label={words.detail}>
      <div class="detail-bar">
        {closeButton}
        {memory && (
          <>
            <KindIcon kind={memory.kind} />
            <h2>{words.kinds[memory.kind]}</h2>
            <Badges memory={memory} />
            {memory.sensitive && <span class="badge">{words.sensitive}</span>}
          </>
        )}
      </div>
      <ErrorState error={error} />
      {memory && (
        <div class="detail-body stack">
          <MemoryContext context={memory.context} />
          <p class="detail-text" dir="auto">
            {memory.text}
          </p>
          <Contradiction memory={memory} />
          {memory.status === 'mention' && <p class="faint">{words.mentionHint}</p>}
          <DetailActions memory={memory} onForgotten={onClose} />
          <Properties memory={memory} />
          {isShared(memory.space) ? (
            <p class="faint">{words.sharedBy(spaceName(memory.space))}</p>
          ) : (
            <Sources evidence={memory.evidence} />
          )}
          {LinkMap && <LinkMap memory={memory} onOpen={onOpen} />}
          <MemoryLinks title={words.history} memories={memory.history} onOpen={onOpen} />
          <MemoryLinks title={words.related} memories={memory.related} onOpen={onOpen} />
        </div>
      )}
    </section>
  );
}
