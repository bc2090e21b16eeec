import { compact } from 'es-toolkit';
import type { TextWithContext } from '../../domain/claim';
import type { Wording } from '../wording';

/** A claim's context, as lines to show under it. */
export const contextLines = (words: Wording, { context: { about, assistant } = {} }: TextWithContext): string[] =>
  compact([about && words.about(about), assistant && words.answering(assistant)]);
