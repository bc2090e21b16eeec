import './move.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../../platform/ask';
import { Dialog } from '../components/dialog';
import { PagedList } from '../components/paged-list';
import { withToast } from '../components/toast';
import { moveMemories } from './actions';
import { MemoryContext } from './context';
import { spaceName } from './scopes';
import { memoryWording } from './wording';

interface Mover {
  move(ids: string[], space: string): Promise<boolean>;
  /** The caller must render this. */
  dialog?: JSX.Element;
  /** The destination space, while the dialog is open. */
  target?: string;
}

/** Moves memories. If any of them has context from its chat, a dialog shows that context first. */
export function useMove(onMoved?: () => void): Mover {
  const words = memoryWording.value;
  const [asked, setAsked] = useState<{ ids: string[]; space: string }>();
  const moveNow = (ids: string[], space: string): Promise<void> => moveMemories(ids, space).then(onMoved);

  async function moveOrAsk(ids: string[], space: string): Promise<void> {
    const { total } = await ask('listWithContext', { ids, offset: 0, limit: 1 });
    if (total > 0) setAsked({ ids, space });
    else await moveNow(ids, space);
  }

  const dialog = asked && (
    <Dialog
      title={words.moveTitle(spaceName(asked.space))}
      action={words.move}
      onSubmit={() => moveNow(asked.ids, asked.space)}
      onClose={() => setAsked(undefined)}
    >
      <p class="faint">{words.moveHint}</p>
      <div class="card moving">
        <PagedList
          label={words.memories}
          load={(slice) => ask('listWithContext', { ids: asked.ids, ...slice })}
          listKey="moving"
          rowHeight={72}
          empty={null}
        >
          {({ text, context }, { tabIndex }) => (
            <div data-main tabIndex={tabIndex}>
              <p dir="auto">{text}</p>
              <MemoryContext context={context} />
            </div>
          )}
        </PagedList>
      </div>
    </Dialog>
  );
  return { move: (ids, space) => withToast(moveOrAsk(ids, space)), dialog, target: asked?.space };
}
