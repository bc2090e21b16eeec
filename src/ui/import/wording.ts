import type { ImportSummary, LineSkipReason } from '../../domain/protocol/import';
import { siteById } from '../../sites/catalogue';
import { shorten } from '../../text/sentences';
import type { SurveyedLine } from '../../transfer/import/survey';
import { formatCount, pluralise } from '../format';
import { translated } from '../language';

export const importWording = translated(
  {
    title: 'Import',
    welcomeTitle: 'Import your past chats',
    lead: 'Start from the chats you already have. They are read on this device, and nothing is uploaded.',
    drop: 'Drop an export or a list here',
    dropHint:
      'The zip or folder from Claude, ChatGPT or Gemini, or memories as .md, .txt, .csv or .json, such as a CLAUDE.md',
    chooseFiles: 'Choose files',
    chooseFolder: 'Choose a folder',
    howTitle: 'How to export your chats',
    how: [
      [
        'Claude',
        'Open Settings › Privacy › Export data. If you get a manifest file, download the zips that it links to.',
      ],
      ['ChatGPT', 'Open Settings › Data controls › Export data. You get the zip by email.'],
      ['Gemini', 'At takeout.google.com choose My Activity, then select only Gemini Apps. JSON and HTML both work.'],
    ],
    pasteTitle: 'Or paste what an assistant remembers',
    pasteLead: 'Send this prompt to any assistant and paste its answer below. You can also paste your own list.',
    prompt:
      'Please write out everything you have stored or learned about me: how I like you to answer, who I am, my work, my projects and decisions, and my tastes.\nPut it in one code block, one statement to a line, in the first person as I would say it, like this:\n[2025-03-14] - I live in Leeds.\nWrite [unknown] where you have no date. Do not guess, and leave out passwords and account numbers.',
    copyPrompt: 'Copy prompt',
    pasteHere: 'Paste the answer or your list',
    showList: 'Preview list',
    reading: 'Reading your files…',
    importing: 'Importing…',
    keepOpen: 'Keep this tab open. You can keep chatting in other tabs.',
    secondsLeft: (count: number) => `about ${count} seconds left`,
    minutesLeft: (count: number) => `about ${pluralise(count, 'minute', 'minutes')} left`,
    resuming: 'An earlier import of these files was interrupted. It will continue where it stopped.',
    chooseChatAuthor: 'Whose chats are yours?',
    chooseMemoryAuthor: 'Whose memories are yours?',
    authorHint: 'This export has data from several people. Only one person’s data is imported.',
    person: (name: string, chats: number) => `${name} (${pluralise(chats, 'chat', 'chats')})`,
    account: 'Import into',
    importInto: (source: string) => `Import “${source}” into`,
    repository: 'Import the repository’s notes into',
    repositoryHint: 'They are sent only when they are relevant, unless you pin them.',
    chooseSpace: 'Choose a space…',
    mention: 'mention',
    sameSite: 'My last used account on that site',
    archived: 'Memories older than two years are archived. They are not sent until you restore them.',
    chats: 'Chats',
    lines: 'Memories and instructions',
    forgotten: 'Previously forgotten or erased',
    forgottenHint:
      'These are imported only if you select them. Memories that you forgot one by one are not learned again from a chat.',
    erasedChat: 'chat',
    partlyErasedChat: 'part of a chat',
    moving: (count: number) =>
      `${pluralise(count, 'chat was', 'chats were')} imported into another account before, and will be moved to this one with any memories.`,
    moved: (chats: number, lines: number) =>
      `Moved here from another account: ${[chats > 0 && pluralise(chats, 'chat', 'chats'), lines > 0 && pluralise(lines, 'memory or instruction', 'memories and instructions')].filter(Boolean).join(', and ')}.`,
    ticked: (count: number, total: number) => `${formatCount(count)} of ${formatCount(total)}`,
    filter: 'Filter',
    all: 'All',
    none: 'None',
    noMatch: 'No results.',
    skipped: (count: number, why: string) => `${pluralise(count, 'chat', 'chats')} will be skipped: ${why}.`,
    skipReasons: {
      empty: 'no text',
      private: 'temporary, or marked as not to be remembered',
      unreadable: 'damaged, or in a format that Keepsake cannot read',
      'too-large': 'over 50,000 messages or 60 MB, or only messages of over 2 million characters',
    },
    notImported: 'Not imported:',
    notImportedKinds: {
      attachments: (count: number) => pluralise(count, 'attached file or picture', 'attached files and pictures'),
      'project-documents': (count: number) => pluralise(count, 'project document', 'project documents'),
      'other-versions': (count: number) =>
        `${pluralise(count, 'other version', 'other versions')} of edited or retried messages`,
      'tool-steps': (count: number) =>
        `${pluralise(count, 'step', 'steps')} of thinking or tool use, such as searches and code`,
      'design-chats': (count: number) => pluralise(count, 'Claude Design chat', 'Claude Design chats'),
      'other-activity': (count: number) =>
        `${pluralise(count, 'record', 'records')} of other Gemini activity, such as feedback`,
      'older-summaries': (count: number) =>
        `${pluralise(count, 'older summary', 'older summaries')} that Claude’s memory files have replaced`,
      'deleted-memories': (count: number) =>
        `${pluralise(count, 'memory', 'memories')} that ChatGPT has since forgotten or reworded`,
      'unknown-files': (count: number) =>
        `${pluralise(count, 'file', 'files')} with no readable chats, such as pictures and account data`,
      'long-messages': (count: number) =>
        `${pluralise(count, 'message', 'messages')} of over 2 million characters, and any reply`,
      code: (count: number) => pluralise(count, 'block of code', 'blocks of code'),
      talk: (count: number) => `${pluralise(count, 'line', 'lines')} of text before or after the list`,
      secret: (count: number) => `${pluralise(count, 'line', 'lines')} with a password, key or account number`,
      'too-long': (count: number) => `${pluralise(count, 'item', 'items')} of over 2,000 characters`,
      deleted: (count: number) => `${pluralise(count, 'record', 'records')} marked as deleted or outdated`,
      'no-text': (count: number) => `${pluralise(count, 'item', 'items')} with no text`,
      'other-files': (count: number) =>
        `${pluralise(count, 'other file', 'other files')}. To import one as a list, drop it separately`,
    },
    unsorted:
      'The export does not say which project each chat belongs to. Decisions and work facts are kept in Unsorted, and are not sent until you open their chat or move them to a space.',
    start: 'Import',
    resume: 'Resume import',
    added: ({ chats, turns, memories, mentions, unread }: ImportSummary) =>
      [
        (chats > 0 || memories + mentions + unread === 0) &&
          `${pluralise(chats, 'chat', 'chats')} with ${pluralise(turns, 'message', 'messages')}`,
        memories > 0 && pluralise(memories, 'memory', 'memories'),
        mentions > 0 && pluralise(mentions, 'mention', 'mentions'),
        unread > 0 && `${pluralise(unread, 'line', 'lines')} still to be read`,
      ]
        .filter(Boolean)
        .map((part, i, { length }) => (i > 0 && i === length - 1 ? `and ${part}` : part))
        .join(', '),
    skippedLines: {
      known: (count: number) => `${pluralise(count, 'line was', 'lines were')} already stored.`,
      forgotten: (count: number) => `${pluralise(count, 'forgotten line was', 'forgotten lines were')} skipped.`,
      forbidden: (count: number) =>
        `${pluralise(count, 'line was', 'lines were')} skipped because of your “never remember” settings, a forgotten word or a pause.`,
    } satisfies Record<LineSkipReason, unknown>,
    done: (added: string) => `Imported ${added}.`,
    nothingNew: 'There was nothing new to import.',
    unchanged: (count: number) => `${pluralise(count, 'chat was', 'chats were')} already stored or excluded.`,
    learning: (count: number) =>
      `Search is ready. Memories are being created in the background (${formatCount(count)} left to read). You can close this tab.`,
    past: 'Earlier imports',
    stopped: 'Interrupted. Drop the same files again to resume.',
    undo: 'Undo import',
    undoTitle: 'Undo this import?',
    undoLead:
      'The imported chats and their memories will be removed. Chats that you have opened since, and memories that you have edited, pinned or approved, are kept.',
    pasted: 'Pasted list',
    list: 'List',
    origins: {
      memory: (site: string) => `${site}’s memory`,
      instructions: (site: string) => `Instructions to ${site}`,
    },
  },
  {
    title: '导入',
    welcomeTitle: '导入过往对话',
    lead: '从你已有的对话开始。文件只在这台设备上读取，不会上传。',
    drop: '把导出文件或列表拖到这里',
    dropHint: 'Claude、ChatGPT 或 Gemini 导出的压缩包或文件夹，或 .md、.txt、.csv、.json 格式的记忆，例如 CLAUDE.md',
    chooseFiles: '选择文件',
    chooseFolder: '选择文件夹',
    howTitle: '如何获取导出文件',
    how: [
      ['Claude', '依次打开 Settings、Privacy、Export data。如果得到的是清单文件，请下载其中链接的压缩包。'],
      ['ChatGPT', '依次打开设置、数据管理、导出数据。压缩包会通过邮件发给你。'],
      ['Gemini', '在 takeout.google.com 选择“我的活动”，其中只勾选 Gemini。JSON 和 HTML 格式都可以。'],
    ],
    pasteTitle: '或者粘贴助手记得的内容',
    pasteLead: '把下面的提示词发给任何一个助手，再把它的回答粘贴到下方。你自己写的列表也可以。',
    prompt:
      '请写出你保存或了解到的关于我的全部内容：我希望你怎样回答、我是谁、我的工作、我的项目和决定，以及我的喜好。\n放在一个代码块里，每行一条，用我的口吻以第一人称写，例如：\n[2025-03-14] - 我住在苏州。\n没有日期的写 [未知]。不要猜测，也不要写密码和账号。',
    copyPrompt: '复制提示词',
    pasteHere: '粘贴回答或你的列表',
    showList: '预览列表',
    reading: '正在读取文件…',
    importing: '正在导入…',
    keepOpen: '请不要关闭这个标签页。你可以在别的标签页继续聊天。',
    secondsLeft: (count) => `还需约 ${count} 秒`,
    minutesLeft: (count) => `还需约 ${count} 分钟`,
    resuming: '这些文件上次只导入了一部分，将从中断处继续。',
    chooseChatAuthor: '哪些对话是你的？',
    chooseMemoryAuthor: '哪些记忆是你的？',
    authorHint: '这份导出包含多个人的内容，只会导入其中一个人的。',
    person: (name, chats) => `${name}（${formatCount(chats)} 个对话）`,
    account: '导入到',
    importInto: (source) => `把“${source}”导入到`,
    repository: '把代码仓库的笔记导入到',
    repositoryHint: '除非你将其置顶，否则只在消息用得上时才发送。',
    chooseSpace: '选择空间…',
    mention: '顺口提到',
    sameSite: '导出来源网站上最近使用的账号',
    archived: '两年以前的记忆会直接归档，恢复之后才会发送。',
    chats: '对话',
    lines: '记忆和指令',
    forgotten: '之前忘掉或清除的',
    forgottenHint: '只有勾选的才会重新导入。对话中你单独忘掉的记忆不会恢复。',
    erasedChat: '对话',
    partlyErasedChat: '对话的一部分',
    moving: (count) => `有 ${formatCount(count)} 个对话之前导入到了另一个账号，将连同从中学到的记忆一起移到这个账号。`,
    moved: (chats, lines) =>
      `已从另一个账号移来 ${[chats > 0 && `${formatCount(chats)} 个对话`, lines > 0 && `${formatCount(lines)} 条记忆或指令`].filter(Boolean).join('和 ')}。`,
    ticked: (count, total) => `已选 ${formatCount(count)} / ${formatCount(total)}`,
    filter: '筛选',
    all: '全选',
    none: '全不选',
    noMatch: '没有匹配的内容。',
    skipped: (count, why) => `将跳过 ${formatCount(count)} 个对话：${why}。`,
    skipReasons: {
      empty: '没有文字',
      private: '是临时对话，或已标记为不要记住',
      unreadable: '已损坏，或格式无法读取',
      'too-large': '超过 5 万条消息或 60 MB，或每条消息都超过 200 万个字符',
    },
    notImported: '以下内容不会导入：',
    notImportedKinds: {
      attachments: (count) => `${formatCount(count)} 个附件或图片`,
      'project-documents': (count) => `${formatCount(count)} 份项目文档`,
      'other-versions': (count) => `${formatCount(count)} 条消息的其他版本（编辑或重试前后的）`,
      'tool-steps': (count) => `${formatCount(count)} 个思考或工具步骤，如搜索和代码`,
      'design-chats': (count) => `${formatCount(count)} 个 Claude Design 对话`,
      'other-activity': (count) => `${formatCount(count)} 条其他 Gemini 活动记录，如反馈`,
      'older-summaries': (count) => `${formatCount(count)} 份已被 Claude 记忆文件取代的旧摘要`,
      'deleted-memories': (count) => `${formatCount(count)} 条 ChatGPT 后来已忘掉或改写的记忆`,
      'unknown-files': (count) => `${formatCount(count)} 个不含可识别对话的文件，如图片和账号资料`,
      'long-messages': (count) => `${formatCount(count)} 条超过 200 万个字符的消息及其回复`,
      code: (count) => `${formatCount(count)} 段代码`,
      talk: (count) => `列表前后的 ${formatCount(count)} 行其他文字`,
      secret: (count) => `${formatCount(count)} 行含有密码、密钥或账号的内容`,
      'too-long': (count) => `${formatCount(count)} 条超过 2000 个字符的内容`,
      deleted: (count) => `${formatCount(count)} 条标记为已删除或已过时的记录`,
      'no-text': (count) => `${formatCount(count)} 个没有内容的条目`,
      'other-files': (count) => `${formatCount(count)} 个其他文件。如需作为列表导入，请单独拖入`,
    },
    unsorted:
      '导出文件没有注明对话属于哪个项目。决定和工作相关的事实会先放在“未分类”，在你打开对应对话或将其移到某个空间之前不会发送。',
    start: '导入',
    resume: '继续导入',
    added: ({ chats, turns, memories, mentions, unread }) =>
      [
        (chats > 0 || memories + mentions + unread === 0) &&
          `${formatCount(chats)} 个对话（${formatCount(turns)} 条消息）`,
        memories > 0 && `${formatCount(memories)} 条记忆`,
        mentions > 0 && `${formatCount(mentions)} 条顺口提到的内容`,
        unread > 0 && `${formatCount(unread)} 行待读`,
      ]
        .filter(Boolean)
        .join('，'),
    skippedLines: {
      known: (count) => `有 ${formatCount(count)} 行的内容 Keepsake 已经有了。`,
      forgotten: (count) => `有 ${formatCount(count)} 行是你忘掉过的，没有导入。`,
      forbidden: (count) => `有 ${formatCount(count)} 行因“从不记住”的设置、已忘掉的词或暂停而没有保存。`,
    },
    done: (added) => `已导入 ${added}。`,
    nothingNew: '没有需要导入的新内容。',
    unchanged: (count) => `有 ${formatCount(count)} 个对话之前已保存，或已被你排除。`,
    learning: (count) => `现在就可以搜索。记忆正在后台整理，还有 ${formatCount(count)} 项待读；可以关闭这个标签页。`,
    past: '以往的导入',
    stopped: '导入中断了。再次拖入同样的文件即可继续。',
    undo: '撤销导入',
    undoTitle: '撤销这次导入？',
    undoLead:
      '这次导入的对话以及从中学到的记忆会从 Keepsake 中移除。你之后打开过的对话，以及你编辑、置顶或确认过的记忆会保留。',
    pasted: '粘贴的列表',
    list: '列表',
    origins: { memory: (site) => `${site} 的记忆`, instructions: (site) => `给 ${site} 的指令` },
  },
);

export const sourceName = (site: string): string => siteById(site)?.name ?? importWording.value.list;

export function sourceTitle({ site, origin, file }: SurveyedLine): string {
  if (siteById(site)) return importWording.value.origins[origin](sourceName(site));
  return file ? shorten(file.slice(file.lastIndexOf('/') + 1), 200) : importWording.value.pasted;
}
