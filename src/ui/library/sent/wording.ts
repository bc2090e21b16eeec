import { translated } from '../../language';

export const sentWording = translated(
  {
    title: 'Sent log',
    lead: 'The exact text that Keepsake added to your messages.',
    none: 'No memories have been sent yet.',
    unknownChat: 'New chat',
    shortened: 'Part of this text was erased from this device after it was sent.',
  },
  {
    title: '发送记录',
    lead: '随你的消息一起发出的原文。',
    none: '还没有发送过任何记忆。',
    unknownChat: '新对话',
    shortened: '其中一部分内容在发送后已从本机清除。',
  },
);
