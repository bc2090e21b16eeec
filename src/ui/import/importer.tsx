import './import.css';
import type { JSX } from 'preact';
import { ImportProblem } from '../../domain/import-problem';
import type { ImportRecord } from '../../domain/protocol/import';
import { Notice } from '../components/notice';
import { useAsk } from '../components/use-ask';
import { sentenceFor } from '../refusals';
import { Chooser } from './chooser';
import { DropZone } from './drop-zone';
import { Paste } from './paste';
import { PastImports } from './past-imports';
import { problemSentence } from './problems';
import { Progress } from './progress';
import { stage } from './stage';
import { importWording } from './wording';

const COUNT_EVERY_MS = 3000;

function Done({ record }: { record: ImportRecord }): JSX.Element {
  const words = importWording.value;
  const waiting = useAsk('overview', {}, COUNT_EVERY_MS).value?.waitingChats ?? 0;
  return (
    <div class="card import-status" role="status">
      <strong>{record.turns + record.statements > 0 ? words.done(words.added(record)) : words.nothingNew}</strong>
      {record.unchanged > 0 && <p class="faint">{words.unchanged(record.unchanged)}</p>}
      {waiting > 0 && <p class="faint">{words.learning(waiting)}</p>}
    </div>
  );
}

function Start({ error }: { error?: unknown }): JSX.Element {
  const words = importWording.value;
  return (
    <>
      {!!error && (
        <Notice isWarning sentence={error instanceof ImportProblem ? problemSentence(error) : sentenceFor(error)} />
      )}
      <DropZone />
      <details class="card">
        <summary>{words.howTitle}</summary>
        <ul class="stack">
          {words.how.map(([site, steps]) => (
            <li>
              <strong>{site}</strong>
              <p class="faint">{steps}</p>
            </li>
          ))}
        </ul>
      </details>
      <Paste />
      <PastImports />
    </>
  );
}

/** The whole of importing, for the library and the welcome page alike. */
export function Importer(): JSX.Element {
  const now = stage.value;
  return (
    <div class="importer stack">
      {now.name === 'done' && <Done record={now.record} />}
      {(now.name === 'idle' || now.name === 'done') && <Start error={now.name === 'idle' && now.error} />}
      {'share' in now && <Progress working={now} />}
      {now.name === 'choosing' && <Chooser choosing={now} />}
    </div>
  );
}
