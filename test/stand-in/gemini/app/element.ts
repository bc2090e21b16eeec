import { h, type ComponentChildren, type JSX } from 'preact';

interface ElementProps {
  tag: string;
  class?: string;
  children?: ComponentChildren;
}

/** The site is built of custom elements, which JSX has no types for. */
export const Custom = ({ tag, ...props }: ElementProps): JSX.Element => h(tag, props);
