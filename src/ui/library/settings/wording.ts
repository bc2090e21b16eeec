import type { ModelStatus } from '../../../domain/model';
import type { Settings } from '../../../domain/settings';
import { formatCount, pluralise } from '../../format';
import { translated } from '../../language';

export const settingsWording = translated(
  {
    title: 'Settings',

    recalling: 'Sending memories',
    mode: 'When a memory would help',
    modes: { automatic: 'Send it', ask: 'Ask me first', off: 'Do nothing' } satisfies Record<Settings['mode'], string>,
    eagerness: 'Eagerness',
    eagernessHint: '“Eager” misses fewer memories, but sends irrelevant ones more often.',
    eagernesses: { reserved: 'Reserved', balanced: 'Balanced', eager: 'Eager' } satisfies Record<
      Settings['eagerness'],
      string
    >,
    budget: 'Maximum text per message',
    budgetHint:
      'Usually much less is sent. A question about yourself, a subject or a period can use twice this. Pinned memories have a separate limit.',
    about: (tokens: number): string => `About ${formatCount(Math.round(tokens * 0.75))} words`,

    remembering: 'Remembering',
    sensitive: 'Sensitive information',
    sensitiveHint: 'Such as health, money, religion and politics. Passwords and keys are never stored.',
    sensitives: { save: 'Remember', ask: 'Ask me first', never: 'Never remember' } satisfies Record<
      Settings['sensitive'],
      string
    >,
    neverTopics: 'Topics never to remember',
    neverHint:
      'Health includes allergies and medicines, and Family includes children. Existing memories are kept until you forget them.',
    addTopic: 'Add a topic',
    neverWords: 'Words never to remember',
    neverWordsHint:
      'No memory is created from a statement that contains one of these whole words. Separate words with commas.',
    addWord: 'Type a word, press Enter',
    remove: (name: string): string => `Remove ${name}`,
    account: 'Account for memories that you add',

    storage: 'Storage',
    capacity: 'Maximum memories in use',
    capacityHint: 'Above this limit, the oldest and least used are archived.',
    keepTurns: 'Keep chat text',
    keepTurnsHint: 'Older text is erased from this device. Memories learned from it are kept.',
    keepArchive: 'Keep archived memories',
    keepArchiveHint: 'Older ones are erased permanently.',
    eraseChats: (count: number): string => `Erase the text of ${pluralise(count, 'chat', 'chats')}?`,
    eraseArchived: (count: number): string => `Erase ${pluralise(count, 'archived memory', 'archived memories')}?`,
    eraseOlder: (days: string): string =>
      `Everything older than ${days} is erased from this device now, and the rest when it reaches that age. This cannot be undone.`,
    eraseNow: 'Erase now',
    olderErased: 'Erased',
    forever: 'Forever',
    days: (days: number): string => pluralise(days, 'day', 'days'),

    general: 'General',
    language: 'Language',
    browserLanguage: 'Same as the browser',
    model: 'On-device model',
    modelHint: 'Finds and matches your memories without using the network.',
    modelStates: {
      asleep: 'Idle',
      loading: 'Starting…',
      ready: 'Ready',
      failed: 'Failed to start. It will try again.',
    } satisfies Record<ModelStatus['state'], string>,
    waiting: (chats: number): string => `${pluralise(chats, 'chat is', 'chats are')} still being read.`,
    parked: (chats: number): string => `${pluralise(chats, 'chat', 'chats')} could not be read.`,
    diagnostics: 'Diagnostics',
    diagnosticsHint: 'For bug reports. Contains versions and counts, and nothing from your chats or memories.',
    show: 'Show',
    erase: 'Erase everything',
    eraseHint: 'All memories, chat text and settings on this device.',
    eraseTitle: 'Erase everything?',
    eraseWarning:
      'All memories, chat text and settings will be erased from this device. This cannot be undone. Your chats on the site, including memories sent to them, do not change.',
    erased: 'Everything has been erased',
  },
  {
    title: '设置',

    recalling: '发送记忆',
    mode: '某条记忆有帮助时',
    modes: { automatic: '自动附带', ask: '先问我', off: '不附带' },
    eagerness: '积极程度',
    eagernessHint: '越积极越不容易遗漏，但也更常带上无关的记忆。',
    eagernesses: { reserved: '保守', balanced: '适中', eager: '积极' },
    budget: '每条消息最多附带',
    budgetHint: '通常远少于这个上限。问到你的整体情况、某个主题或某段时间时，最多可用两倍。置顶的记忆单独计算。',
    about: (tokens) => `约 ${formatCount(tokens)} 字`,

    remembering: '记住哪些内容',
    sensitive: '敏感内容',
    sensitiveHint: '例如健康、财务、信仰和政治。密码和密钥永远不会被保存。',
    sensitives: { save: '记住', ask: '先问我', never: '从不记住' },
    neverTopics: '不要记住的话题',
    neverHint: '“健康”包括过敏和用药，“家人”包括孩子。从现在起生效。已有的记忆会保留，直到你忘掉它们。',
    addTopic: '添加话题',
    neverWords: '不要记住的词',
    neverWordsHint: '含有这些词的话不会成为记忆。多个词用逗号分开。',
    addWord: '输入词语后按回车',
    remove: (name) => `移除“${name}”`,
    account: '手动添加的记忆归入',

    storage: '存储',
    capacity: '使用中的记忆上限',
    capacityHint: '超出后，最旧、最少用的记忆会被归档。',
    keepTurns: '对话文字保留时长',
    keepTurnsHint: '更早的文字会从这台设备上清除，从中得到的记忆不受影响。',
    keepArchive: '已归档记忆保留时长',
    keepArchiveHint: '更早的会被永久清除。',
    eraseChats: (count) => `清除 ${formatCount(count)} 个对话的文字？`,
    eraseArchived: (count) => `清除 ${formatCount(count)} 条已归档的记忆？`,
    eraseOlder: (days) => `超过 ${days}的内容会立即从这台设备上清除，其余的到期后清除。此操作无法撤销。`,
    eraseNow: '立即清除',
    olderErased: '已清除',
    forever: '永久',
    days: (days) => `${formatCount(days)} 天`,

    general: '通用',
    language: '语言',
    browserLanguage: '跟随浏览器',
    model: '本机模型',
    modelHint: '它负责整理和匹配你的记忆，完全不需要联网。',
    modelStates: {
      asleep: '休眠中，需要时自动启动',
      loading: '正在启动…',
      ready: '已就绪',
      failed: '未能启动，稍后会重试',
    },
    waiting: (chats) => `还有 ${formatCount(chats)} 个对话正在读取。`,
    parked: (chats) => `有 ${formatCount(chats)} 个对话没能读取。`,
    diagnostics: '诊断信息',
    diagnosticsHint: '用于反馈问题：只有版本和数量，不含任何对话或记忆内容。',
    show: '查看',
    erase: '清除全部数据',
    eraseHint: '这台设备上的所有记忆、对话文字和设置。',
    eraseTitle: '清除全部数据？',
    eraseWarning: '所有记忆、对话文字和设置都会从这台设备上清除，且无法撤销。网站上的对话以及已经发送的内容不受影响。',
    erased: '已清除全部数据',
  },
);
