// "About you": a summary of what Keepsake knows about the user. The library shows it, and a message can ask for it.
import type { MemoryRow } from './memory';
import type { Topic } from './topic';

/** The topics of each section, in display order. */
const SECTION_TOPICS = {
  you: ['identity', 'location', 'language', 'religion-values', 'politics', 'sexuality'],
  work: ['job', 'business', 'career', 'study', 'writing'],
  people: ['family', 'children', 'relationships', 'pets'],
  health: ['health', 'medicine', 'sleep', 'fitness'],
  tastes: [
    'food',
    'drink',
    'books',
    'film-tv',
    'music',
    'games',
    'hobby',
    'sport',
    'garden',
    'travel',
    'clothes-beauty',
  ],
  home: ['home', 'transport', 'devices', 'schedule', 'shopping', 'money', 'tax-legal'],
  projects: ['project', 'code-backend', 'code-data', 'code-frontend', 'code-infra', 'code-language', 'code-style'],
  answers: ['answer-style'],
} satisfies Record<string, Topic[]>;

export type Section = keyof typeof SECTION_TOPICS;
export const SECTIONS = Object.keys(SECTION_TOPICS) as Section[];

const SECTION_OF = new Map<Topic | undefined, Section>(
  SECTIONS.flatMap((section) => SECTION_TOPICS[section].map((topic) => [topic, section] as const)),
);

export const sectionOf = (about: { topic?: Topic; safety: boolean; standing: boolean }): Section =>
  about.safety ? 'health' : about.standing ? 'answers' : (SECTION_OF.get(about.topic) ?? 'you');

/** A project, or a name that occurs in several chats. */
export interface Subject {
  name: string;
  /** Only for a project. */
  space?: string;
  /** Each list is newest first. `open` has open questions, which are mentions. */
  decisions: MemoryRow[];
  open: MemoryRow[];
  facts: MemoryRow[];
}

export interface AboutYou {
  /** Only non-empty sections, each with its most important memories. */
  sections: { name: Section; rows: MemoryRow[]; total: number }[];
  /** Newest first. */
  subjects: Subject[];
  /** Soonest first. Each has a `period`. */
  upcoming: MemoryRow[];
}
