import type { JSX } from 'preact';
import { formatDay } from '../../format';

export interface Point {
  /** From 0 at the bottom to 1 at the top. */
  height: number;
  text: string;
  isHollow?: boolean;
}

interface ChartProps {
  /** The last day of each period. */
  days: number[];
  /** One per period. Undefined if the period has no data. */
  points: (Point | undefined)[];
  bottom: string;
  top: string;
}

/** A line chart over time. Screen readers get its values as text. */
export function Chart({ days, points, bottom, top }: ChartProps): JSX.Element {
  const placed = points.flatMap((point, index) =>
    point
      ? {
          ...point,
          x: `${(index / (points.length - 1)) * 100}%`,
          y: `${(1 - point.height) * 100}%`,
          label: `${formatDay(days[index]!)}: ${point.text}`,
        }
      : [],
  );
  return (
    <div class="chart caption" role="img" aria-label={placed.map(({ label }) => label).join('; ') || '–'}>
      <div class="chart-scale">
        <span>{top}</span>
        <span>{bottom}</span>
      </div>
      <svg>
        {['0', '50%', '100%'].map((y) => (
          <line class="rule" x2="100%" y1={y} y2={y} />
        ))}
        {placed.slice(1).map(({ x, y }, index) => (
          <line x1={placed[index]!.x} y1={placed[index]!.y} x2={x} y2={y} />
        ))}
        {placed.map(({ x, y, label, isHollow }) => (
          <circle class={isHollow ? 'hollow' : undefined} cx={x} cy={y} r={3}>
            <title>{label}</title>
          </circle>
        ))}
      </svg>
      <div class="chart-days">
        <span>{formatDay(days[0]!)}</span>
        <span>{formatDay(days.at(-1)!)}</span>
      </div>
    </div>
  );
}
