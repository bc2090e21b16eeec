import type { WhyNot } from '../../../domain/recall';
import { translated } from '../../language';

export const trialWording = translated(
  {
    title: 'Try a message',
    lead: 'See what would go with the first message of a new chat. Nothing is sent or saved.',
    draft: 'Message to try',
    example: 'Where should we eat on Saturday?',
    looking: 'Looking through your memories…',
    going: 'Would go along',
    nothingGoes: 'Nothing: no memory is likely to help, so your message would go as typed.',
    isOverview: 'This message asks for an overview, so up to twice the usual amount of text may go.',
    asksFirst: 'Only if you agree',
    sendingIsOff: 'Sending is switched off in Settings, so in a real chat nothing would go.',
    missed: 'Just missed',
    whyNot: {
      weak: 'It is related, but probably would not help. A higher eagerness may let it through.',
      outdated: 'You changed it later, in words that may not go here.',
      'repeats-another': 'It says nearly the same as one that goes.',
      'no-room': 'It would help, but there was no room left for it.',
    } satisfies Record<WhyNot, string>,
    block: 'The text added to your message',
  },
  {
    title: '试一条消息',
    lead: '看看新对话的第一条消息会附带哪些记忆。不会发送或保存任何内容。',
    draft: '要试的消息',
    example: '周六去哪儿吃饭好？',
    looking: '正在查找你的记忆…',
    going: '会附带',
    nothingGoes: '没有：哪条记忆都不太用得上，你的消息会原样发出。',
    isOverview: '这条消息想要一份概览，所以最多可附带平时两倍的文字。',
    asksFirst: '需要你同意',
    sendingIsOff: '设置中已关闭发送，所以在真正的对话里不会附带任何记忆。',
    missed: '差一点入选',
    whyNot: {
      weak: '有些关系，但多半帮不上忙。调高积极程度后可能会入选。',
      outdated: '你后来改过这件事，而那句话不能发到这里。',
      'repeats-another': '和已入选的一条意思几乎相同。',
      'no-room': '有帮助，但已经放不下了。',
    },
    block: '将添加到消息后的文字',
  },
);
