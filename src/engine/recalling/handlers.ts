import type { UseCases } from '../context';
import { feedback, pick, undoFeedback } from './by-hand';
import { offerExcerpt, pickExcerpts } from './excerpts';
import { handOverNotes, takeNotes } from './handover';
import { recall, tryMessage } from './recall';
import { recordSent, withdrawSent } from './sent';

export const recallingHandlers = {
  recall,
  tryMessage,
  recordSent,
  withdrawSent,
  feedback,
  undoFeedback,
  pick,
  pickExcerpts,
  offerExcerpt,
  handOverNotes,
  takeNotes,
} satisfies UseCases;
