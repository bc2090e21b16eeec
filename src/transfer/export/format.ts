// What the writer of exports and their reader must agree on. Files of earlier versions use these words too.
import type { Kind, SendingRule } from '../../domain/claim';
import type { Status } from '../../domain/memory';
import { PERSONAL, UNSORTED } from '../../domain/scope';

/** As the user knows them. */
export interface ExportNames {
  language: 'en' | 'zh';
  account(owner: string): string;
  space(space: string): string;
}

/** By its id, another store finds the project even before it has seen it. */
export const projectOf = (space: string): string | undefined =>
  space === PERSONAL || space === UNSORTED ? undefined : space;

/** In Markdown's comment after a memory, among the places that it is barred from. */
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

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. It gets an apostrophe. */
export const NOT_TAKEN_AS_TEXT = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/%eE+-]+$|(?:true|false)$)/i;
