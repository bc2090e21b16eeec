import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SyncOptions } from '../../../domain/sync';
import { ask } from '../../../platform/ask';
import { Dialog } from '../../components/dialog';
import { ErrorLine } from '../../components/error-line';
import { useLiveQuery } from '../../components/use-ask';
import { throwIfProblem } from './throw-if-problem';
import { WideField } from './fields';
import { syncWording } from './wording';

const CODE_LENGTH = 32;
/** The folder is polled, because the sync tool may still be downloading its files. */
const POLL_MS = 3000;

/** Shows the other browsers and what will be synced, before anything is synced. */
export function JoinDialog({ path, name, onClose }: { path: string; name: string; onClose(): void }): JSX.Element {
  const words = syncWording.value;
  const [code, setCode] = useState('');
  const inspect = async (): Promise<{ code: string; devices: string[]; travels: SyncOptions } | undefined> => {
    if (code.replace(/[\s-]/g, '').length < CODE_LENGTH) return undefined;
    const { group } = await throwIfProblem(ask('inspectFolder', { path, code }));
    return { code, ...group! };
  };
  const { value: seen, error } = useLiveQuery(inspect, code, POLL_MS);
  const isSeen = seen?.code === code;
  return (
    <Dialog
      title={words.enterCode}
      action={words.join}
      isIncomplete={!isSeen}
      onSubmit={() => throwIfProblem(ask('joinSync', { path, name, code }))}
      onClose={onClose}
    >
      <WideField name="code" label={words.code} hint={words.codeFormat} value={code} onInput={setCode} />
      <ErrorLine error={error} />
      {isSeen && (
        <p>
          {words.joins(seen.devices)} {words.syncedContent(seen.travels)}
        </p>
      )}
      <p class="faint">{words.merges}</p>
    </Dialog>
  );
}
