import { signal } from '@preact/signals';
import type { ComponentType, FunctionComponent } from 'preact';
import { withToast } from './toast';

/**
 * Loads a component's code when it is first rendered. We avoid `lazy` from preact/compat, because importing that module
 * changes how `onChange` behaves on the whole page.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props>>();
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= withToast(load().then((component) => (loaded.value = component)));
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
