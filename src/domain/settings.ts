import { LIMITS } from './limits';
import { TOPICS } from './topic';
import { z } from './zod';

export const settingsSchema = z.object({
  /** Nothing is captured or recalled before the user agrees. */
  consented: z.boolean(),
  mode: z.enum(['automatic', 'ask', 'off']),
  /** 0 when running; `Number.MAX_SAFE_INTEGER` for "until resumed". */
  pausedUntil: z.number().min(0),
  eagerness: z.enum(['reserved', 'balanced', 'eager']),
  /** The most tokens that a block may take. */
  budget: z.int().min(100).max(2000),
  sensitive: z.enum(['save', 'ask', 'never']),
  neverTopics: z.array(z.enum(TOPICS)),
  neverWords: z.array(z.string().trim().min(1).max(100)).max(500),
  /** Active memories; the weakest beyond it are archived. */
  capacity: z.int().min(10).max(LIMITS.memories),
  /** `null` keeps them until the user removes them. */
  keepTurnsDays: z.int().min(1).nullable(),
  keepArchiveDays: z.int().min(1).nullable(),
  /** Idle minutes before a store with a passphrase locks itself; `null` waits for the browser to close. */
  lockAfterMinutes: z.int().min(1).nullable(),
  remindsToBackUp: z.boolean(),
  language: z.enum(['auto', 'en', 'zh']),
  /** The account that typed and imported memories go to; empty for the one last seen. */
  owner: z.string(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  consented: false,
  mode: 'automatic',
  pausedUntil: 0,
  eagerness: 'balanced',
  budget: 400,
  sensitive: 'save',
  neverTopics: [],
  neverWords: [],
  capacity: 20_000,
  keepTurnsDays: null,
  keepArchiveDays: null,
  lockAfterMinutes: 60,
  remindsToBackUp: true,
  language: 'auto',
  owner: '',
};
