import type { JSX } from 'preact';
import { lazy } from '../components/lazy';
import { offered } from './offer';

const TracesForm = lazy(async () => (await import('./traces-form')).TracesForm);

/** Stands at the root of a screen, because whatever was forgotten takes its own panel away. */
export const TracesOffer = (): JSX.Element | null => (offered.value ? <TracesForm offer={offered.value} /> : null);
