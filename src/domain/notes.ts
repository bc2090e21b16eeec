export const NOTE_KINDS = ['goal', 'constraint', 'decision', 'open'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** One line of the chat notes, in the user's words. It is computed from turns and claims, never stored. */
export interface ChatNote {
  kind: NoteKind;
  text: string;
  /** The index of the turn that it comes from. */
  index: number;
  /** The claims that were learned from the same words. */
  claims: string[];
}
