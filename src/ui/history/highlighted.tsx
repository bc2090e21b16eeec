import type { JSX } from 'preact';
import type { MarkedText } from '../../domain/protocol/history';

export const Highlighted = ({ text, marks }: MarkedText): JSX.Element => (
  <>
    {marks.map(({ start, end }, i) => [
      text.slice(marks[i - 1]?.end ?? 0, start),
      <mark>{text.slice(start, end)}</mark>,
    ])}
    {text.slice(marks.at(-1)?.end ?? 0)}
  </>
);
