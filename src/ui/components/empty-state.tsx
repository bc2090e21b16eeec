import './empty-state.css';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface EmptyStateProps {
  icon?: LucideIcon;
  sentence: string;
  /** At most one button or link. */
  children?: ComponentChildren;
}

export const EmptyState = ({ icon: Icon, sentence, children }: EmptyStateProps): JSX.Element => (
  <div class="empty-state">
    {Icon && <Icon />}
    <p>{sentence}</p>
    {children}
  </div>
);
