import './notice.css';
import type { JSX } from 'preact';
import { Button } from './button';

export interface NoticeProps {
  sentence: string;
  isWarning?: boolean;
  action?: { label: string; run(): unknown };
}

/** A banner with one sentence and at most one button. */
export const Notice = ({ sentence, isWarning, action }: NoticeProps): JSX.Element => (
  <div class={isWarning ? 'notice warning' : 'notice'} role="status">
    <p>{sentence}</p>
    {action && <Button onClick={action.run}>{action.label}</Button>}
  </div>
);
