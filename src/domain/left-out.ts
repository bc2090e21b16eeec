/** What a site's export holds and an import does not take. Each is counted, and named on the import page. */
export const LEFT_OUT = [
  'attachments',
  'project-documents',
  'other-versions',
  'tool-steps',
  'design-chats',
  'other-activity',
  'older-summaries',
  'deleted-memories',
] as const;

export type LeftOut = (typeof LEFT_OUT)[number];

export type LeftOutCounts = Partial<Record<LeftOut, number>>;
