import type { ModelStatus } from '../../../domain/model';
import type { Settings } from '../../../domain/settings';
import { counted, formatCount } from '../../format';
import { translated } from '../../language';

export const settingsWording = translated(
  {
    title: 'Settings',

    recalling: 'Sending memories',
    mode: 'When a memory would help',
    modes: { automatic: 'Send it', ask: 'Ask me first', off: 'Do nothing' } satisfies Record<Settings['mode'], string>,
    eagerness: 'Eagerness',
    eagernessHint: 'Eager misses less, and more often sends something beside the point.',
    eagernesses: { reserved: 'Reserved', balanced: 'Balanced', eager: 'Eager' } satisfies Record<
      Settings['eagerness'],
      string
    >,
    budget: 'Most text added to a message',
    budgetHint:
      'Usually far less goes. A question about yourself, a subject or a period may take twice as much. Pins have room of their own.',
    about: (tokens: number): string => `About ${formatCount(Math.round(tokens * 0.75))} words`,

    remembering: 'Remembering',
    sensitive: 'Sensitive things',
    sensitiveHint: 'Such as health, money, faith and politics. Passwords and keys are never stored.',
    sensitives: { save: 'Remember', ask: 'Ask me first', never: 'Never remember' } satisfies Record<
      Settings['sensitive'],
      string
    >,
    neverTopics: 'Topics never to remember',
    neverHint:
      'Health includes allergies and medicines, and Family includes children. Applies from now on. Memories that you already have stay until you forget them.',
    addTopic: 'Add a topic',
    neverWords: 'Words never to remember',
    neverWordsHint:
      'No memory is made from a statement that has one of these as a whole word. Separate several with commas.',
    addWord: 'Type a word, then Enter',
    remove: (name: string): string => `Remove ${name}`,
    account: 'Memories that you type go to',

    keeping: 'Storage',
    capacity: 'Most memories in use',
    capacityHint: 'Beyond this, the oldest and least used are archived.',
    keepTurns: 'Keep the text of chats',
    keepTurnsHint: 'Older text is erased from this device. The memories made from it stay.',
    keepArchive: 'Keep archived memories',
    keepArchiveHint: 'Older ones are erased for good.',
    eraseChats: (count: number): string => `Erase the text of ${counted(count, 'chat', 'chats')}?`,
    eraseArchived: (count: number): string => `Erase ${counted(count, 'archived memory', 'archived memories')}?`,
    eraseOlder: (days: string): string =>
      `What is older than ${days} is erased from this device now, and the rest as it reaches that age. There is no undo.`,
    eraseNow: 'Erase now',
    olderErased: 'Erased',
    forever: 'Always',
    days: (days: number): string => counted(days, 'day', 'days'),

    general: 'General',
    language: 'Language',
    browserLanguage: 'Same as the browser',
    model: 'On-device model',
    modelHint: 'It reads and matches your memories without any network.',
    modelStates: {
      asleep: 'Resting until it is needed',
      loading: 'Starting…',
      ready: 'Ready',
      failed: 'Did not start; it will try again',
    } satisfies Record<ModelStatus['state'], string>,
    waiting: (chats: number): string => `${counted(chats, 'chat is', 'chats are')} still being read.`,
    parked: (chats: number): string => `${counted(chats, 'chat', 'chats')} could not be read.`,
    diagnostics: 'Diagnostics',
    diagnosticsHint: 'For a bug report: versions and counts, with nothing from your chats or memories.',
    show: 'Show',
    erase: 'Erase everything',
    eraseHint: 'All memories, chat text and settings on this device.',
    eraseTitle: 'Erase everything?',
    eraseWarning:
      'Every memory, the text of your chats and your settings are erased from this device, and there is no undo. Your chats on the site, and what was sent to them, stay as they are.',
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
    budgetHint:
      '通常远少于这个上限。问到你的整体情况、某个主题或某段时间时，最多可用两倍。置顶的记忆另有位置，不计入。',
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

    keeping: '存储',
    capacity: '使用中的记忆上限',
    capacityHint: '超出后，最旧、最少用的记忆会被归档。',
    keepTurns: '对话文字保留',
    keepTurnsHint: '更早的文字会从这台设备上清除，从中得到的记忆不受影响。',
    keepArchive: '已归档的记忆保留',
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
