export const NOTE_KINDS = ['goal', 'constraint', 'decision', 'open'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** One line of a chat's notes, in the user's words. Derived from its turns and claims, never stored. */
export interface ChatNote {
  kind: NoteKind;
  text: string;
  /** Where in the chat it was said. */
  index: number;
  /** The claims that were learned from the same words. */
  claims: string[];
}
