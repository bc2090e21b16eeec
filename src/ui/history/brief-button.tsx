import './history.css';
import { ClipboardCopy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PERSONAL, UNSORTED, type Scope } from '../../domain/scope';
import { Button } from '../components/button';
import { CopyDialog } from '../components/copy';
import { ErrorLine } from '../components/error-line';
import { Field, Select } from '../components/field';
import { useAsk } from '../components/use-ask';
import { spaceOptions } from '../memory/scopes';
import { memoryWording } from '../memory/wording';
import { historyWording } from './wording';

function BriefDialog({ owner, space: shown, onClose }: Partial<Scope> & { onClose(): void }): JSX.Element {
  const words = historyWording.value;
  const [space, setSpace] = useState(shown && shown !== UNSORTED ? shown : PERSONAL);
  const { value: brief, error } = useAsk('brief', { owner, space });
  return (
    <CopyDialog title={words.copyBrief} text={brief} onClose={onClose}>
      <p class="faint">{words.briefHint}</p>
      <Field label={memoryWording.value.space}>
        <Select value={space} options={spaceOptions(owner)} onChange={setSpace} />
      </Field>
      <pre class="brief" tabIndex={0}>
        {brief === '' ? words.noBrief : brief}
      </pre>
      <ErrorLine error={error} />
    </CopyDialog>
  );
}

/** The dialog starts with the given account and space, if any. */
export function BriefButton({ owner, space }: Partial<Scope>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={ClipboardCopy} onClick={() => setOpen(true)}>
        {historyWording.value.copyBrief}
      </Button>
      {isOpen && <BriefDialog owner={owner} space={space} onClose={() => setOpen(false)} />}
    </>
  );
}
