import { compact } from 'es-toolkit';
import type { Quoted } from '../../domain/claim';
import type { Wording } from '../wording';

/** The further quotations that go wherever a claim goes. */
export const contextLines = (words: Wording, { context: { about, assistant } = {} }: Quoted): string[] =>
  compact([about && words.about(about), assistant && words.answering(assistant)]);
