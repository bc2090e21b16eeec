import type { JSX } from 'preact';
import { sentenceFor } from '../refusals';

/** Says why a request failed, if it did. */
export const ErrorLine = ({ error }: { error: unknown }): JSX.Element | null =>
  error ? (
    <p class="error" role="alert">
      {sentenceFor(error)}
    </p>
  ) : null;
