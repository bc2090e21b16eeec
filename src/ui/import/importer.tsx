import './import.css';
import type { JSX } from 'preact';
import { ImportProblem } from '../../domain/import-problem';
import { Notice } from '../components/notice';
import { sentenceFor } from '../refusals';
import { Chooser } from './chooser';
import { Done } from './done';
import { DropZone } from './drop-zone';
import { Paste } from './paste';
import { PastImports } from './past-imports';
import { problemSentence } from './problems';
import { Progress } from './progress';
import { stage } from './stage';
import { importWording } from './wording';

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

/** The whole import flow. Both the library and the welcome page use it. */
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
