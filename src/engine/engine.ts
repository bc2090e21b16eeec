import { mapValues } from 'es-toolkit';
import type { ClientHandlers } from '../domain/companion/client-requests';
import type { Handlers } from '../domain/protocol';
import type { Learned, Place } from '../domain/protocol/page';
import { unlessLocked } from '../domain/refusal';
import { backupHandlers } from './backup/handlers';
import { captureHandlers } from './capture/handlers';
import { clientsHandlers, clientUseCases } from './clients/handlers';
import { Context, type EngineDeps, type UseCases } from './context';
import { forgettingHandlers } from './forgetting/handlers';
import { applyRetention } from './forgetting/retention';
import { historyHandlers } from './history/handlers';
import { importHandlers } from './import/handlers';
import { learningHandlers } from './learning/handlers';
import { learnerOf } from './learning/learner';
import { libraryHandlers } from './library/handlers';
import { createPopupCache } from './library/popup-cache';
import { rememberSelection } from './library/selection';
import { recallingHandlers } from './recalling/handlers';
import { settingsHandlers } from './settings/handlers';
import { sharingHandlers } from './sharing/handlers';
import { spacesHandlers } from './spaces/handlers';
import { isParked } from './state/state';
import { syncHandlers } from './sync/handlers';
import { syncerOf, type RoundOptions } from './sync/syncer';
import { vaultHandlers } from './vault/handlers';

/** The background answers the other requests, because they need the model's host or a browser API. */
type EngineHandlers = Omit<Handlers, 'modelStatus' | 'overlayAssets' | 'openTraces' | 'companionConnection'>;

export interface Engine {
  handlers: EngineHandlers;
  clientHandlers: ClientHandlers;
  /** Reads, embeds and links whatever is waiting. Call it after any request. */
  catchUp(): Promise<void>;
  /** Stores the popup's first screen, if the store is large. Call it when writes have stopped for a moment. */
  savePopupCache(): Promise<void>;
  applyRetention(): Promise<void>;
  /** Sync is on and the store is unlocked. It does not load the state. */
  isSyncing(): Promise<boolean>;
  /** Syncs once with the folder. Returns whether anything arrived. */
  sync(options?: RoundOptions): Promise<boolean>;
  rememberSelection(place: Place, text: string): Promise<Learned[]>;
  /** The disk is full or a chat could not be read, and the user should look. */
  isStuck(): Promise<boolean>;
  /** Null unless the store has a passphrase, is unlocked, and auto-lock is on. */
  lockAfterMinutes(): Promise<number | null>;
  /** For benchmarks and the background, which need more than a page may ask for. */
  context: Context;
}

const useCases: Required<Pick<UseCases, keyof EngineHandlers>> = {
  ...captureHandlers,
  ...historyHandlers,
  ...forgettingHandlers,
  ...learningHandlers,
  ...recallingHandlers,
  ...importHandlers,
  ...sharingHandlers,
  ...spacesHandlers,
  ...backupHandlers,
  ...syncHandlers,
  ...libraryHandlers,
  ...clientsHandlers,
  ...settingsHandlers,
  ...vaultHandlers,
};

export function createEngine(deps: EngineDeps): Engine {
  const context = new Context(deps);
  const bound = (list: Record<string, (context: Context, request: never) => unknown>): unknown =>
    mapValues(list, (useCase) => (request: never) => useCase(context, request));
  const popupCache = createPopupCache(context, deps.version);
  return {
    handlers: { ...(bound(useCases) as EngineHandlers), ...popupCache.handlers },
    savePopupCache: popupCache.save,
    clientHandlers: bound(clientUseCases) as ClientHandlers,
    catchUp: () => learnerOf(context).run(),
    applyRetention: () => unlessLocked(applyRetention(context), undefined),
    isSyncing: async () => (await unlessLocked(context.store.count('sync'), 0)) > 0,
    sync: (options = {}) => syncerOf(context).run(options),
    rememberSelection: (place, text) => unlessLocked(rememberSelection(context, place, text), []),
    isStuck: async () => context.storageFull || [...(await context.state()).jobs.values()].some(isParked),
    lockAfterMinutes: async () =>
      (await context.store.lockState()) === 'unlocked'
        ? (await context.state()).profile.settings.lockAfterMinutes
        : null,
    context,
  };
}
