import type { JSX } from 'preact';
import type { Kind } from '../../../domain/claim';
import type { Insights } from '../../../domain/insights';
import { STATUSES } from '../../../domain/memory';
import { useLiveQuery } from '../../components/use-ask';
import { formatCount } from '../../format';
import { locale } from '../../language';
import { memoryWording } from '../../memory/wording';
import { Chart } from './chart';
import { insightsWording } from './wording';

const formatBytes = (bytes: number): string =>
  (bytes / 1e6).toLocaleString(locale.value, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

export function StoreCard({ insights, kind }: { insights: Insights; kind: Kind | 'all' }): JSX.Element {
  const { days, chats } = insights;
  const { growth, statuses } = insights.stored[kind];
  const words = insightsWording.value;
  const { value: estimate } = useLiveQuery(() => navigator.storage.estimate(), 'storage');
  const stored = growth.at(-1)!;
  const top = Math.max(1, stored);
  const figures = [
    ...STATUSES.map((status) => [memoryWording.value.statuses[status], formatCount(statuses[status] ?? 0)]),
    [words.chats, formatCount(chats)],
    [words.onDisk, estimate?.usage === undefined ? '–' : formatBytes(estimate.usage)],
  ];
  return (
    <section class="card figure stack store">
      <div>
        <h2>{words.store}</h2>
        <p class="headline">
          <strong>{formatCount(stored)}</strong>
        </p>
        <p class="caption">{words.growth}</p>
      </div>
      <Chart
        days={days}
        points={growth.map((count) => ({ height: count / top, text: formatCount(count) }))}
        bottom="0"
        top={formatCount(top)}
      />
      <dl class="small">
        {figures.map(([name, figure]) => (
          <div>
            <dt class="faint">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
