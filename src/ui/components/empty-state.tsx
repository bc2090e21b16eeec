import './empty-state.css';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { errorMessage } from '../refusals';

interface EmptyStateProps {
  icon?: LucideIcon;
  message: string;
  /** At most one button or link. */
  children?: ComponentChildren;
}

export const EmptyState = ({ icon: Icon, message, children }: EmptyStateProps): JSX.Element => (
  <div class="empty-state">
    {Icon && <Icon />}
    <p>{message}</p>
    {children}
  </div>
);

/** Shows the error of a failed request in place of its content, if there is one. */
export const ErrorState = ({ error }: { error: unknown }): JSX.Element | null =>
  error ? <EmptyState message={errorMessage(error)} /> : null;
