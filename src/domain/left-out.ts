/** What an export or a list holds and an import does not take. Each is counted, and named on the import page. */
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
  // Of a list.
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
