// Shared by the export writers and the import reader. Files from earlier versions use these words too, so do not change
// them.
import type { Kind, SendingRule } from '../../domain/claim';
import type { Status } from '../../domain/memory';
import { PERSONAL, UNSORTED } from '../../domain/scope';

/** The names that the user sees. */
export interface ExportNames {
  language: 'en' | 'zh';
  account(owner: string): string;
  space(space: string): string;
}

/** The project's id, which lets another store place a memory in a project that it has not seen yet. */
export const projectOf = (space: string): string | undefined =>
  space === PERSONAL || space === UNSORTED ? undefined : space;

/** Marks the end date in the Markdown comment after a memory. The comment also lists the "never here" places. */
export const UNTIL = 'until=';

export interface ExportWords {
  title: string;
  kinds: Record<Kind, string>;
  /** Written after a memory in Markdown, with its date. */
  notes: Record<
    Exclude<Status | SendingRule, 'active' | 'automatic'> | 'pinned' | 'undated' | 'everyChat' | 'whenNeeded',
    string
  >;
  about: string;
  assistant: string;
  personal: string;
  unsorted: string;
}

export const EXPORT_WORDS: Record<ExportNames['language'], ExportWords> = {
  en: {
    title: 'My memories',
    kinds: { preference: 'Preferences', fact: 'Facts', decision: 'Decisions' },
    notes: {
      undated: 'No date',
      pending: 'To review',
      superseded: 'Outdated',
      expired: 'Expired',
      archived: 'Archived',
      pinned: 'Pinned',
      ask: 'Ask me first',
      never: 'Never send',
      mention: 'Said in passing',
      everyChat: 'For every chat',
      whenNeeded: 'Only when needed',
    },
    about: 'About: ',
    assistant: 'The assistant had said: ',
    personal: 'Personal',
    unsorted: 'Unsorted',
  },
  zh: {
    title: '我的记忆',
    kinds: { preference: '偏好', fact: '事实', decision: '决定' },
    notes: {
      undated: '无日期',
      pending: '待确认',
      superseded: '已过时',
      expired: '已到期',
      archived: '已归档',
      pinned: '已置顶',
      ask: '先问我',
      never: '从不发送',
      mention: '顺带提到',
      everyChat: '适用于所有对话',
      whenNeeded: '仅在需要时',
    },
    about: '关于：',
    assistant: '助手此前说：',
    personal: '个人',
    unsorted: '未分类',
  },
};

/**
 * Text that a spreadsheet would run as a formula, or convert to a number, date or boolean. It gets a leading
 * apostrophe.
 */
export const NEEDS_CSV_ESCAPE = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/%eE+-]+$|(?:true|false)$)/i;
