import './button.css';
import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, JSX } from 'preact';

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon' | 'class' | 'role'>;

interface ButtonProps extends Native {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export const Button = ({ variant = 'plain', icon: Icon, children, ...native }: ButtonProps): JSX.Element => (
  <button type="button" class={`button ${variant}`} {...native}>
    {Icon && <Icon />}
    {children}
  </button>
);

export const IconButton = ({
  icon: Icon,
  label,
  ...native
}: Native & { icon: LucideIcon; label: string }): JSX.Element => (
  <button type="button" class="button quiet square" aria-label={label} title={label} {...native}>
    <Icon />
  </button>
);
