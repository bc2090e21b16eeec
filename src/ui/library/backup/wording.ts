import type { BackupHead } from '../../../domain/backup';
import { formatCount, pluralise } from '../../format';
import { translated } from '../../language';

export const backupWording = translated(
  {
    title: 'Backup',
    everything: 'Full backup',
    backUp: 'Back up',
    backUpRow: 'Create a backup',
    never: 'You have no backup yet. Removing Keepsake or this browser profile erases everything.',
    last: (when: string): string => `Last backup: ${when}.`,
    encrypt: 'Encrypt with a passphrase',
    encryptedHint: 'Without this passphrase nobody can restore the file, not even you.',
    plainHint: 'Anyone who gets the file can read your memories and chats, and publish your shared spaces.',
    saved: 'Backup created. Keep it somewhere other than this device.',
    remind: 'Remind me',
    remindHint: 'When you have a lot of data and your last backup is over a month old.',

    restore: 'Restore',
    restoreRow: 'Restore a backup',
    restoreHint: 'From this or another browser. It is merged with your current data.',
    chooseFile: 'Choose a file',
    isEncrypted: 'This backup is encrypted',
    open: 'Open',
    confirm: 'Restore this backup?',
    holds: (day: string, { memories, chats }: BackupHead['counts']): string =>
      `Created on ${day}, with ${pluralise(memories, 'memory', 'memories')} and ${pluralise(chats, 'chat', 'chats')}.`,
    merges:
      'It is merged with your current data, without duplicates. Anything forgotten here or in the backup stays forgotten. Settings that you have not changed come from the backup. If privacy settings differ, the stricter one is used.',
    restored: 'Backup restored',
    unfinished: 'A restore was interrupted. Nothing was lost. Restore the same file again to finish it.',
    working: {
      waiting: 'Waiting for the undo period to end…',
      writing: 'Writing the backup…',
      checking: 'Checking the backup…',
      restoring: 'Restoring…',
    },
    keepOpen: 'Keep this tab open.',

    exports: 'Memories only',
    exportRow: 'Export your memories',
    exportHint: 'For reading or use in other apps. These files are not encrypted and contain no chats.',
  },
  {
    title: '备份',
    everything: '完整备份',
    backUp: '备份',
    backUpRow: '创建备份',
    never: '你还没有备份。移除 Keepsake 或这个浏览器配置会清除全部数据。',
    last: (when) => `上次备份：${when}。`,
    encrypt: '用口令加密',
    encryptedHint: '没有这个口令，任何人都无法恢复这个文件，包括你自己。',
    plainHint: '拿到这个文件的人都能看到你的记忆和对话，还能以你的名义发布共享空间。',
    saved: '备份已创建。请把它保存到这台设备以外的地方。',
    remind: '提醒我备份',
    remindHint: '数据较多且超过一个月没有备份时提醒。',

    restore: '恢复',
    restoreRow: '从备份恢复',
    restoreHint: '可以来自这个或其他浏览器，内容会并入现有数据。',
    chooseFile: '选择文件',
    isEncrypted: '这份备份已加密',
    open: '打开',
    confirm: '恢复这份备份？',
    holds: (day, { memories, chats }) =>
      `创建于 ${day}，包含 ${formatCount(memories)} 条记忆和 ${formatCount(chats)} 个对话。`,
    merges:
      '它会与现有数据合并，不会产生重复。在这里或备份中已忘掉的内容，恢复后都会被忘掉。你在这里没改过的设置会采用备份中的，隐私设置以较严格的为准。',
    restored: '备份已恢复',
    unfinished: '有一次恢复尚未完成。数据没有丢失，再次恢复同一个文件即可完成。',
    working: {
      waiting: '正在等待撤销期结束…',
      writing: '正在写入备份…',
      checking: '正在检查备份…',
      restoring: '正在恢复…',
    },
    keepOpen: '请保持这个标签页打开。',

    exports: '仅记忆',
    exportRow: '导出记忆',
    exportHint: '便于阅读或在别处使用。这些文件不加密，也不包含对话。',
  },
);
