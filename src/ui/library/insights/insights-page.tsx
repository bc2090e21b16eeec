import './insights.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Kind } from '../../../domain/claim';
import { MEASURES } from '../../../domain/insights';
import { ErrorState } from '../../components/empty-state';
import { optionsOf } from '../../components/field';
import { Pills } from '../../components/pills';
import { useAsk } from '../../components/use-ask';
import { memoryWording } from '../../memory/wording';
import { PageBody, PageHeader } from '../page';
import { MeasureCard } from './measure-card';
import { StoreCard } from './store-card';
import { insightsWording } from './wording';

const SPANS = {
  fortnight: { periods: 14, daysEach: 1 },
  quarter: { periods: 13, daysEach: 7 },
  year: { periods: 13, daysEach: 28 },
};

export function InsightsPage(): JSX.Element {
  const words = insightsWording.value;
  const names = memoryWording.value;
  const [span, setSpan] = useState<keyof typeof SPANS>('quarter');
  const [kind, setKind] = useState<Kind | 'all'>('all');
  const { value: insights, error } = useAsk('insights', SPANS[span]);

  return (
    <>
      <PageHeader title={words.title}>
        <p class="faint">{words.lead}</p>
      </PageHeader>
      <ErrorState error={error} />
      {insights && (
        <PageBody>
          <div class="figures">
            <div class="cluster">
              <Pills
                label={names.kind}
                value={kind}
                options={optionsOf({ all: names.all, ...names.kindGroups })}
                onChange={setKind}
              />
              <div class="push">
                <Pills label={words.span} value={span} options={optionsOf(words.spans)} onChange={setSpan} />
              </div>
            </div>
            {MEASURES.map((measure) => (
              <MeasureCard insights={insights} measure={measure} kind={kind} />
            ))}
            <StoreCard insights={insights} kind={kind} />
            <p class="caption">{words.hollow}</p>
          </div>
        </PageBody>
      )}
    </>
  );
}
