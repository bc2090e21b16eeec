import './banner.css';
import type { JSX } from 'preact';
import { Button } from './button';

export interface BannerProps {
  message: string;
  isWarning?: boolean;
  action?: { label: string; run(): unknown };
}

/** A banner with one sentence and at most one button. */
export const Banner = ({ message, isWarning, action }: BannerProps): JSX.Element => (
  <div class={isWarning ? 'banner warning' : 'banner'} role="status">
    <p>{message}</p>
    {action && <Button onClick={action.run}>{action.label}</Button>}
  </div>
);
