import type { JSX } from 'preact';
import { KINDS, type Kind } from '../../../domain/claim';
import type { Insights, Measure, Ratio } from '../../../domain/insights';
import { formatPercent } from '../../format';
import { memoryWording } from '../../memory/wording';
import { Chart, type Point } from './chart';
import { insightsWording } from './wording';

/** With fewer cases than this, a percentage would be misleading. */
const MIN_CASES = 10;

function formatRatio({ good, total }: Ratio): string {
  if (total === 0) return '–';
  const counts = insightsWording.value.outOf(good, total);
  return total < MIN_CASES ? counts : `${formatPercent(good / total)} · ${counts}`;
}

const pointOf = (ratio: Ratio): Point | undefined =>
  ratio.total === 0
    ? undefined
    : { height: ratio.good / ratio.total, text: formatRatio(ratio), isHollow: ratio.total < MIN_CASES };

function Headline({ good, total }: Ratio): JSX.Element {
  const words = insightsWording.value;
  if (total === 0) return <p class="headline faint">{words.nothing}</p>;
  const counts = words.outOf(good, total);
  const [figure, note] = total < MIN_CASES ? [counts, words.notEnoughData] : [formatPercent(good / total), counts];
  return (
    <p class="headline">
      <strong>{figure}</strong> <span class="faint">{note}</span>
    </p>
  );
}

interface MeasureCardProps {
  insights: Insights;
  measure: Measure;
  kind: Kind | 'all';
}

export function MeasureCard({ insights, measure, kind }: MeasureCardProps): JSX.Element {
  const { name, definition } = insightsWording.value.measures[measure];
  const trends = insights.measures[measure];
  const { overall, byPeriod } = trends[kind];
  return (
    <section class={`card figure stack ${measure}`}>
      <div>
        <h2>{name}</h2>
        <Headline {...overall} />
        <p class="caption">{definition}</p>
      </div>
      <Chart days={insights.days} points={byPeriod.map(pointOf)} bottom="0" top={formatPercent(1)} />
      <dl class="small">
        {KINDS.map((each) => (
          <div>
            <dt class="faint">{memoryWording.value.kindGroups[each]}</dt>
            <dd>{formatRatio(trends[each].overall)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
