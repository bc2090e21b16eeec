import type { Handlers } from '../domain/protocol';
import type { Learned, Place } from '../domain/protocol/page';
import { continueBackup, startBackup } from './backup/back-up';
import { noteBackup } from './backup/reminder';
import { finishRestore, restoreRecords, startRestore } from './backup/restore';
import { capture } from './capture/capture';
import { Context, type Surroundings } from './context';
import { forgettingHandlers } from './forgetting/handlers';
import { chatDetail, indexStatus, listChats, readTurns, searchChats } from './history/browse';
import { offerExcerpt, pickExcerpts } from './history/excerpts';
import { brief, handOverNotes, takeNotes } from './history/handover';
import { removeChat } from './history/remove';
import { finishImport, importChats, listImports, startImport } from './import/imports';
import { undoImport } from './import/undo-import';
import { learnedSince, rememberSelection, undoLearned } from './learning/learned';
import { isParked, Learner, retryParked } from './learning/learner';
import { chatSummary, listSent } from './library/activity';
import { memoryDetail } from './library/detail';
import { diagnostics } from './library/diagnostics';
import {
  addMemory,
  editMemory,
  forgetMemories,
  markMemories,
  moveMemories,
  setSending,
  settleConflict,
} from './library/edit';
import { insights } from './library/insights';
import { listMemories, listMemoryIds } from './library/list';
import { overview } from './library/overview';
import { listReview } from './library/review';
import { undo } from './library/undo';
import { feedback, pick } from './recalling/by-hand';
import { recall, tryMessage } from './recalling/recall';
import { recordSent } from './recalling/sent';
import { applyRetention } from './retention';
import { sharingHandlers } from './sharing/handlers';
import { spacesHandlers } from './spaces/handlers';
import { changeSettings, greet, switchChat } from './switches';
import { LOCKED_PAGE, lockHandlers, unlessLocked } from './vault/lock';

/** How the model is doing is for its host to say. */
type EngineHandlers = Omit<Handlers, 'modelStatus'>;

export interface Engine {
  handlers: EngineHandlers;
  /** Reads, embeds and links whatever is waiting. Call it after any request. */
  catchUp(): Promise<void>;
  applyRetention(): Promise<void>;
  rememberSelection(place: Place, text: string): Promise<Learned[]>;
  /** The disk is full or a chat could not be read, and the user should look. */
  isStuck(): Promise<boolean>;
  /** Nothing unless there is a passphrase, the store is unlocked and the user wants it to lock itself. */
  lockAfterMinutes(): Promise<number | null>;
  /** For measurements that need more than a page may ask. */
  context: Context;
}

export function createEngine(surroundings: Surroundings): Engine {
  const context = new Context(surroundings);
  const learner = new Learner(context);
  const bound =
    <Request, Reply>(useCase: (context: Context, request: Request) => Reply) =>
    (request: Request): Reply =>
      useCase(context, request);

  const handlers: EngineHandlers = {
    greet: (request) => unlessLocked(greet(context, request), LOCKED_PAGE),
    capture: bound(capture),
    learnedSince: (request) => learnedSince(context, learner, request),
    undoLearned: bound(undoLearned),
    recall: bound(recall),
    recordSent: bound(recordSent),
    feedback: bound(feedback),
    pick: bound(pick),
    pickExcerpts: bound(pickExcerpts),
    offerExcerpt: bound(offerExcerpt),
    takeNotes: bound(takeNotes),

    searchChats: bound(searchChats),
    listChats: bound(listChats),
    chatDetail: bound(chatDetail),
    readTurns: bound(readTurns),
    removeChat: bound(removeChat),
    handOverNotes: bound(handOverNotes),
    brief: bound(brief),
    indexStatus: bound(indexStatus),

    overview: bound(overview),
    changeSettings: bound(changeSettings),
    listMemories: bound(listMemories),
    listMemoryIds: bound(listMemoryIds),
    memoryDetail: bound(memoryDetail),
    addMemory: bound(addMemory),
    editMemory: bound(editMemory),
    markMemories: bound(markMemories),
    setSending: bound(setSending),
    moveMemories: bound(moveMemories),
    settleConflict: bound(settleConflict),
    undo: bound(undo),
    forgetMemories: bound(forgetMemories),
    listReview: bound(listReview),
    listSent: bound(listSent),
    chatSummary: bound(chatSummary),
    switchChat: bound(switchChat),
    tryMessage: bound(tryMessage),
    insights: bound(insights),
    diagnostics: bound(diagnostics),
    startImport: bound(startImport),
    importChats: bound(importChats),
    finishImport: bound(finishImport),
    undoImport: bound(undoImport),
    listImports: bound(listImports),
    startBackup: bound(startBackup),
    continueBackup: bound(continueBackup),
    noteBackup: bound(noteBackup),
    startRestore: bound(startRestore),
    restoreRecords: bound(restoreRecords),
    finishRestore: bound(finishRestore),
    retryParked: bound(retryParked),
    eraseEverything: () => context.reset((store) => store.erase()),
    ...lockHandlers(context),
    ...forgettingHandlers(context),
    ...spacesHandlers(context),
    ...sharingHandlers(context),
  };
  return {
    handlers,
    catchUp: () => learner.run(),
    applyRetention: () => unlessLocked(applyRetention(context), undefined),
    rememberSelection: (place, text) => unlessLocked(rememberSelection(context, place, text), []),
    isStuck: async () => context.storageFull || [...(await context.state()).jobs.values()].some(isParked),
    lockAfterMinutes: async () =>
      (await context.store.lockState()) === 'unlocked'
        ? (await context.state()).profile.settings.lockAfterMinutes
        : null,
    context,
  };
}
