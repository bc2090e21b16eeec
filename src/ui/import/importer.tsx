import './import.css';
import type { JSX } from 'preact';
import { ImportProblem } from '../../domain/import-problem';
import { Banner } from '../components/banner';
import { errorMessage } from '../refusals';
import { ImportPreview } from './preview';
import { ImportResult } from './result';
import { DropZone } from './drop-zone';
import { PasteBox } from './paste';
import { PastImports } from './past-imports';
import { problemMessage } from './problems';
import { Progress } from './progress';
import { importStage } from './stage';
import { importWording } from './wording';

function Start({ error }: { error?: unknown }): JSX.Element {
  const words = importWording.value;
  return (
    <>
      {!!error && (
        <Banner isWarning message={error instanceof ImportProblem ? problemMessage(error) : errorMessage(error)} />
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
      <PasteBox />
      <PastImports />
    </>
  );
}

/** The whole import flow. Both the library and the welcome page use it. */
export function Importer(): JSX.Element {
  const now = importStage.value;
  return (
    <div class="importer stack">
      {now.name === 'done' && <ImportResult record={now.record} />}
      {(now.name === 'idle' || now.name === 'done') && <Start error={now.name === 'idle' && now.error} />}
      {'share' in now && <Progress working={now} />}
      {now.name === 'choosing' && <ImportPreview choosing={now} />}
    </div>
  );
}
