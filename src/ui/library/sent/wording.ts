import { translated } from '../../language';

export const sentWording = translated(
  {
    title: 'Sent',
    lead: 'The exact text that went along with your messages.',
    none: 'No memory has been sent yet.',
    unknownChat: 'A new chat',
    shortened: 'More was sent than is shown: some of it has since been erased here.',
  },
  {
    title: '已发送',
    lead: '随你的消息一起发出的原文。',
    none: '还没有发送过任何记忆。',
    unknownChat: '新对话',
    shortened: '实际发送的比这里显示的多：其中一部分后来已在本机清除。',
  },
);
