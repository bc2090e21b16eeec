import { translated } from './language';

export const commonWording = translated(
  {
    opening: 'Opening your memories…',
    tryAgain: 'Try again',
    cancel: 'Cancel',
    close: 'Close',
    save: 'Save',
    undo: 'Undo',
    undone: 'Undone',
    messages: 'Messages',
    setUp: 'Set up Keepsake',
    notSetUp: 'Keepsake reads and remembers nothing until you set it up.',
    openClaude: 'Open claude.ai',
    untitledChat: 'Untitled chat',
  },
  {
    opening: '正在打开你的记忆…',
    tryAgain: '重试',
    cancel: '取消',
    close: '关闭',
    save: '保存',
    undo: '撤销',
    undone: '已撤销',
    messages: '提示',
    setUp: '开始设置',
    notSetUp: '完成设置之前，Keepsake 不会读取或记住任何内容。',
    openClaude: '打开 claude.ai',
    untitledChat: '未命名对话',
  },
);
