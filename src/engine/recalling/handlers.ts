import type { UseCases } from '../context';
import { feedback, pick } from './by-hand';
import { offerExcerpt, pickExcerpts } from './excerpts';
import { handOverNotes, takeNotes } from './handover';
import { recall, tryMessage } from './recall';
import { recordSent } from './sent';

export const recallingHandlers = {
  recall,
  tryMessage,
  recordSent,
  feedback,
  pick,
  pickExcerpts,
  offerExcerpt,
  handOverNotes,
  takeNotes,
} satisfies UseCases;
