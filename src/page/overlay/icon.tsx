import type { JSX } from 'preact';

const PATHS = {
  mark: 'M4.5 2.5h7v11L8 10.8l-3.5 2.7z',
  check: 'M3.5 8.5l3 3 6-7',
  cross: 'M4.5 4.5l7 7m0-7l-7 7',
  plus: 'M8 3.5v9M3.5 8h9',
  chevron: 'M4.5 9.8L8 6.2l3.5 3.6',
  info: 'M14 8A6 6 0 112 8a6 6 0 0112 0zM8 7.5V11m0-6v.1',
  spinner: 'M13.5 8A5.5 5.5 0 118 2.5',
  search: 'M13.5 13.5l-3.2-3.2M11.5 7a4.5 4.5 0 11-9 0 4.5 4.5 0 019 0z',
};

type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class={`icon ${name}`} viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, onClick }: IconButtonProps): JSX.Element => (
  <button class="square" aria-label={label} title={label} onClick={onClick}>
    <Icon name={icon} />
  </button>
);
