import type { UseCases } from '../context';
import { aboutYou } from './about-you';
import { chatSummary, listSent } from './activity';
import { brief } from './brief';
import { previewRestore } from './capacity';
import { memoryDetail } from './detail';
import { diagnostics } from './diagnostics';
import { addMemory, editMemory, forgetMemories, markMemories, moveMemories, setSending, settleConflict } from './edit';
import { insights } from './insights';
import { listMemories, listMemoryIds, listWithContext } from './list';
import { overview } from './overview';
import { listReview } from './review';
import { dismissMemory, undo } from './undo';

export const libraryHandlers = {
  overview,
  listMemories,
  listMemoryIds,
  listWithContext,
  aboutYou,
  memoryDetail,
  addMemory,
  editMemory,
  markMemories,
  previewRestore,
  setSending,
  moveMemories,
  settleConflict,
  dismissMemory,
  undo,
  forgetMemories,
  listReview,
  listSent,
  chatSummary,
  brief,
  insights,
  diagnostics,
} satisfies UseCases;
