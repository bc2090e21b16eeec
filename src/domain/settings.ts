import { LIMITS } from './limits';
import { Refusal } from './refusal';
import { TOPICS } from './topic';
import { z } from './zod';

export const settingsSchema = z.object({
  /** Nothing is captured or recalled before the user agrees. */
  consented: z.boolean(),
  mode: z.enum(['automatic', 'ask', 'off']),
  /** 0 when not paused. `Number.MAX_SAFE_INTEGER` means "until resumed". */
  pausedUntil: z.number().min(0),
  eagerness: z.enum(['reserved', 'balanced', 'eager']),
  /** The maximum number of tokens in a block. */
  budget: z.int().min(100).max(2000),
  sensitive: z.enum(['save', 'ask', 'never']),
  neverTopics: z.array(z.enum(TOPICS)),
  neverWords: z.array(z.string().trim().min(1).max(100)).max(500),
  /** The maximum number of active memories. Above it, the weakest are archived. */
  capacity: z.int().min(10).max(LIMITS.memories),
  /** `null` keeps them until the user removes them. */
  keepTurnsDays: z.int().min(1).nullable(),
  keepArchiveDays: z.int().min(1).nullable(),
  /** Idle minutes before a store with a passphrase locks. With `null`, it locks when the browser closes. */
  lockAfterMinutes: z.int().min(1).nullable(),
  remindsToBackUp: z.boolean(),
  language: z.enum(['auto', 'en', 'zh']),
  /** The account for typed and imported memories. Empty means the account seen last. */
  owner: z.string(),
});

export type Settings = z.infer<typeof settingsSchema>;

export function checkConsent({ consented }: Settings): void {
  if (!consented) throw new Refusal('not-set-up', 'Keepsake has not been set up yet.');
}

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
