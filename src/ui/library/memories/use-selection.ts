import { useRef, useState } from 'preact/hooks';
import type { MemoryFilter } from '../../../domain/protocol/library';
import { ask } from '../../../platform/ask';
import { withToast } from '../../components/toast';

export interface Selection {
  ids: ReadonlySet<string>;
  /** With `extend`, selects every row from the last one toggled to this one. */
  toggle(id: string, index: number, extend: boolean): void;
  selectAll(): void;
  clear(): void;
}

/** The selected rows of a list, including rows that are not rendered. */
export function useSelection(filter: MemoryFilter): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef(0);
  const clearCount = useRef(0);

  async function selectRows(from: number, to: number): Promise<void> {
    const before = clearCount.current;
    const listed = await ask('listMemoryIds', filter);
    // The filter may have changed during the request. Forget must not affect rows that are no longer listed.
    if (clearCount.current !== before) return;
    setIds((selected) => new Set([...selected, ...listed.slice(from, to + 1)]));
  }

  return {
    ids,
    toggle(id, index, extend) {
      if (extend && ids.size > 0)
        void withToast(selectRows(Math.min(anchor.current, index), Math.max(anchor.current, index)));
      else setIds(ids.symmetricDifference(new Set([id])));
      anchor.current = index;
    },
    selectAll: () => void withToast(selectRows(0, Infinity)),
    clear() {
      clearCount.current++;
      setIds(new Set());
    },
  };
}
