import type { JSX } from 'preact';
import { errorMessage } from '../refusals';

/** Shows the error of a failed request, if there is one. */
export const ErrorLine = ({ error }: { error: unknown }): JSX.Element | null =>
  error ? (
    <p class="error" role="alert">
      {errorMessage(error)}
    </p>
  ) : null;
