import type { MissReason } from '../../../domain/recall';
import { translated } from '../../language';

export const trialWording = translated(
  {
    title: 'Try a message',
    lead: 'See which memories would be sent with the first message of a new chat. Nothing is sent or saved.',
    draft: 'Message to try',
    example: 'Where should we eat on Saturday?',
    looking: 'Searching your memories…',
    going: 'Would be sent',
    nothingSent: 'No memory is likely to help, so your message would be sent as typed.',
    isOverview: 'This message asks for an overview, so up to twice the usual amount of text can be sent.',
    asksFirst: 'Needs your approval',
    sendingIsOff: 'Sending is turned off in Settings, so nothing would be sent in a real chat.',
    missed: 'Almost included',
    whyNot: {
      weak: 'It is related, but probably would not help. Raise “Eagerness” to include more.',
      outdated: 'A later memory updates it, and that memory cannot be sent here.',
      'repeats-another': 'It is nearly the same as a memory that would be sent.',
      'no-room': 'It would help, but the text limit was reached.',
    } satisfies Record<MissReason, string>,
    block: 'Text added to your message',
  },
  {
    title: '试一条消息',
    lead: '看看新对话的第一条消息会附带哪些记忆。不会发送或保存任何内容。',
    draft: '要试的消息',
    example: '周六去哪儿吃饭好？',
    looking: '正在查找你的记忆…',
    going: '会附带',
    nothingSent: '没有用得上的记忆，你的消息会原样发出。',
    isOverview: '这条消息想要一份概览，所以最多可附带平时两倍的文字。',
    asksFirst: '需要你同意',
    sendingIsOff: '设置中已关闭发送，所以在真正的对话里不会附带任何记忆。',
    missed: '差一点入选',
    whyNot: {
      weak: '有些关系，但多半帮不上忙。调高积极程度后可能会入选。',
      outdated: '它已被后来的记忆更新，而那条记忆不能发到这里。',
      'repeats-another': '和已入选的一条意思几乎相同。',
      'no-room': '有帮助，但已达到文字上限。',
    },
    block: '将添加到消息后的文字',
  },
);
