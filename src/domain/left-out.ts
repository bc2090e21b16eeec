/** The kinds of content that an import skips. The import page shows a count for each. */
export const LEFT_OUT = [
  'attachments',
  'project-documents',
  'other-versions',
  'tool-steps',
  'design-chats',
  'other-activity',
  'older-summaries',
  'deleted-memories',
  'unknown-files',
  'long-messages',
  // The rest apply to lists.
  'code',
  'talk',
  'secret',
  'too-long',
  'deleted',
  'no-text',
  'other-files',
] as const;

export type LeftOut = (typeof LEFT_OUT)[number];

export type LeftOutCounts = Partial<Record<LeftOut, number>>;
