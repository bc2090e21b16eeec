import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { perform } from './toast';

/**
 * A component whose code is loaded when it is first shown.
 * Not the `lazy` of preact/compat, since importing that changes what `onChange` means on the whole page.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= perform(load().then((component) => (loaded.value = component)));
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
