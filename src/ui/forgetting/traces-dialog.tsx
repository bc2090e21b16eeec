import type { JSX } from 'preact';
import { lazy } from '../components/lazy';
import { traceSearch } from './offer';

const TracesForm = lazy(async () => (await import('./traces-form')).TracesForm);

/** Rendered at the root of the page, because the panel of a forgotten memory or chat is unmounted. */
export const TracesDialog = (): JSX.Element | null =>
  traceSearch.value ? <TracesForm offer={traceSearch.value} /> : null;
