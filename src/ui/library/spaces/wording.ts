import { formatCount, pluralise } from '../../format';
import { translated } from '../../language';

export const spacesWording = translated(
  {
    title: 'Spaces',
    intro:
      'Memories are sent only to the account that they came from, unless you link accounts. Project memories stay in their project. Personal memories are also used in projects, unless you isolate the project.',
    noAccount: 'No account yet',
    noAccountHint: 'These will belong to the first account that you chat with.',
    account: 'Account',
    unlinked: 'Not linked to another account.',
    onlyAccount: 'To link another account, turn on its site under Sites, then open the site while signed in.',
    linkedTo: (names: string[]): string => `Shares personal memories and past chats with ${names.join(', ')}.`,
    holds: (memories: number, chats: number): string =>
      `${pluralise(memories, 'memory', 'memories')} · ${pluralise(chats, 'chat', 'chats')}`,
    unsortedHint: 'Project unknown, so they are not sent.',
    manage: 'Manage',
    isolated: 'Isolated',
    isolatedHint: 'Keep personal memories out of this project',

    rename: 'Rename',
    name: 'Name',
    nameHint: 'Visible only to you. Leave it empty to use the default name.',
    link: 'Link',
    linkTitle: (name: string): string => `Link ${name}`,
    linkWith: 'Link with',
    linkWarning:
      'Personal memories and excerpts of past chats from either account can then be sent in the other, where its provider or your employer may see them. Projects stay separate. You can unlink at any time.',
    linked: 'Accounts linked',
    unlink: 'Unlink',
    unlinkedToast: 'Account unlinked',

    file: 'Move memories',
    moveTitle: 'Move unsorted memories',
    moveTo: 'Move to',
    noUnsorted: 'No unsorted memories.',
    selectAll: 'Select all',
    selected: (count: number, total: number): string => `${formatCount(count)} of ${formatCount(total)} selected`,

    export: 'Export',
    exportTitle: (name: string): string => `Export ${name}`,
    format: 'Format',
    erase: 'Erase',
    eraseTitle: (name: string): string => `Erase ${name}?`,
    eraseWarning:
      'Its memories, its chats and the shared spaces used with it will be erased from this device and all synced devices. This cannot be undone. The chats stay on the site, and text that was already sent cannot be taken back.',
    erased: 'Erased',
  },
  {
    title: '空间',
    intro:
      '除非你关联了账号，记忆只会发送到它所属的账号。在项目里学到的内容只留在该项目；个人记忆也会用于项目，除非你把项目隔离。',
    noAccount: '还没有账号',
    noAccountHint: '你第一次聊天所用的账号会接收这些内容。',
    account: '账号',
    unlinked: '未与其他账号关联。',
    onlyAccount: '要关联其他账号，请先在“网站”页开启它的网站，再登录并打开一次。',
    linkedTo: (names) => `与 ${names.join('、')} 共用个人记忆和过往对话。`,
    holds: (memories, chats) => `${formatCount(memories)} 条记忆 · ${formatCount(chats)} 个对话`,
    unsortedHint: '所属项目未知，因此不会发送。',
    manage: '管理',
    isolated: '隔离',
    isolatedHint: '不让个人记忆进入这个项目',

    rename: '重命名',
    name: '名称',
    nameHint: '只有你能看到。留空则使用默认名称。',
    link: '关联',
    linkTitle: (name) => `关联“${name}”`,
    linkWith: '关联到',
    linkWarning:
      '关联后，任一账号的个人记忆和过往对话摘录都可能在另一个账号里发送，其服务商或你的雇主可能会看到。项目仍然彼此独立。你可以随时取消关联。',
    linked: '账号已关联',
    unlink: '取消关联',
    unlinkedToast: '已取消关联',

    file: '移动记忆',
    moveTitle: '移动未分类的记忆',
    moveTo: '移到',
    noUnsorted: '没有未分类的记忆。',
    selectAll: '全选',
    selected: (count, total) => `已选 ${formatCount(count)} 条，共 ${formatCount(total)} 条`,

    export: '导出',
    exportTitle: (name) => `导出“${name}”`,
    format: '格式',
    erase: '清除',
    eraseTitle: (name) => `清除“${name}”？`,
    eraseWarning:
      '其中的记忆、对话以及随它使用的共享空间都会从这台设备以及与它同步的设备上清除，且无法撤销。网站上的对话不受影响，已经发送的内容无法收回。',
    erased: '已清除',
  },
);
