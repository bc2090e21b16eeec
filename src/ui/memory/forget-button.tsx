import { Trash } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { useKeys } from '../components/use-keys';
import { forgetMemories } from './actions';
import { memoryWording } from './wording';

/** Asks for confirmation, because forgetting can be undone only for a short time. */
export function ForgetButton({ ids, onForgotten }: { ids: string[]; onForgotten(): void }): JSX.Element {
  const words = memoryWording.value;
  const [isAsking, setAsking] = useState(false);
  useKeys({ Delete: () => setAsking(true) });

  async function forget(): Promise<void> {
    await forgetMemories(ids);
    onForgotten();
  }

  return (
    <>
      <Button variant="danger" icon={Trash} aria-keyshortcuts="Delete" onClick={() => setAsking(true)}>
        {words.forget}
      </Button>
      {isAsking && (
        <Dialog
          title={words.forgetTitle(ids.length)}
          action={words.forget}
          isDestructive
          onSubmit={forget}
          onClose={() => setAsking(false)}
        >
          <p class="faint">{words.forgetWarning}</p>
        </Dialog>
      )}
    </>
  );
}
