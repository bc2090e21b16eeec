// "About you": what Keepsake knows of the user, as the library shows it and as a message may ask for it.
import type { MemoryRow } from './memory';
import type { Topic } from './topic';

/** In the order in which they introduce a person. */
const TOPICS_IN = {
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

export type Section = keyof typeof TOPICS_IN;
export const SECTIONS = Object.keys(TOPICS_IN) as Section[];

const SECTION_OF = new Map<Topic | undefined, Section>(
  SECTIONS.flatMap((section) => TOPICS_IN[section].map((topic) => [topic, section] as const)),
);

export const sectionOf = (about: { topic?: Topic; safety: boolean; standing: boolean }): Section =>
  about.safety ? 'health' : about.standing ? 'answers' : (SECTION_OF.get(about.topic) ?? 'you');

/** A project, or a name that recurs across chats. */
export interface Subject {
  name: string;
  /** Only for a project. */
  space?: string;
  /** Each is latest first. Open points are mentions. */
  decisions: MemoryRow[];
  open: MemoryRow[];
  facts: MemoryRow[];
}

export interface AboutYou {
  /** Only those that hold something, each with its most telling memories. */
  sections: { name: Section; rows: MemoryRow[]; total: number }[];
  /** Latest first. */
  subjects: Subject[];
  /** Soonest first. Each has a `period`. */
  upcoming: MemoryRow[];
}
