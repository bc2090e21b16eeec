import type { JSX } from 'preact';
import type { MemoryDetail } from '../../../domain/protocol/library';
import { memoriesWording } from './wording';

const MAX_NODES = 6;

/**
 * Draws a memory in the centre, with its earlier versions and related memories around it. Positions are percentages.
 */
export function LinkMap({ memory, onOpen }: { memory: MemoryDetail; onOpen(id: string): void }): JSX.Element | null {
  const words = memoriesWording.value;
  const linked = [...memory.history.slice(0, 2), ...memory.related].slice(0, MAX_NODES);
  if (linked.length === 0) return null;
  const rows = Math.ceil(linked.length / 2);
  const nodes = linked.map((other, index) => ({
    ...other,
    isReplaced: memory.history.includes(other),
    x: index % 2 === 0 ? 18 : 82,
    y: ((Math.floor(index / 2) + 0.5) / rows) * 100,
  }));

  return (
    <div class="detail-section">
      <h3 class="caption">{words.map}</h3>
      <div class="link-map" style={{ height: `${rows * 44 + 8}px` }}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {nodes.map(({ x, y, isReplaced }) => (
            <path d={`M50 50Q50 ${y} ${x} ${y}`} stroke-dasharray={isReplaced ? '3 3' : undefined} />
          ))}
        </svg>
        <strong class="node">{words.thisMemory}</strong>
        {nodes.map(({ id, text, kind, x, y }) => (
          <button
            key={id}
            class="node one-line"
            title={text}
            style={{ left: `${x}%`, top: `${y}%`, borderColor: `var(--${kind})` }}
            onClick={() => onOpen(id)}
          >
            {text}
          </button>
        ))}
      </div>
      {memory.history.length > 0 && <p class="caption">{words.mapLegend}</p>}
    </div>
  );
}
