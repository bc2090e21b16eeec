import './trial.css';
import type { JSX } from 'preact';
import type { Replies } from '../../../domain/protocol';
import { isInView, isQuoted } from '../../../domain/recall';
import { MemoryContext } from '../../memory/context';
import { KindIcon } from '../../memory/labels';
import { explainWhy } from '../../memory/trial';
import { memoryWording } from '../../memory/wording';
import { Group } from '../page';
import { trialWording } from './wording';

export function TrialResult({ items, missed, block }: Replies['tryMessage']): JSX.Element {
  const words = trialWording.value;
  return (
    <>
      <Group title={words.going}>
        {items.length === 0 && <p class="faint">{words.nothingSent}</p>}
        {items.some(isInView) && <p class="faint">{words.isOverview}</p>}
        {items.map(({ id, kind, text, context, mention, ask, why }) => (
          <div key={id} class="going">
            <p class="going-text">
              {!isQuoted(kind) && <KindIcon kind={kind} />}
              <span dir="auto">{text}</span>
              {mention && <span class="badge">{memoryWording.value.statuses.mention}</span>}
              {ask && <span class="badge">{words.asksFirst}</span>}
            </p>
            <MemoryContext context={context} />
            <p class="caption">{explainWhy(why)}</p>
          </div>
        ))}
      </Group>
      {missed.length > 0 && (
        <Group title={words.missed}>
          {missed.map(({ id, text, whyNot }) => (
            <div key={id} class="missed">
              <p dir="auto">{text}</p>
              <p class="caption">{words.whyNot[whyNot]}</p>
            </div>
          ))}
        </Group>
      )}
      {block && (
        <section class="group">
          <h2>{words.block}</h2>
          <pre>{block}</pre>
        </section>
      )}
    </>
  );
}
