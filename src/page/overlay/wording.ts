// The overlay's full sentences. The background sends them with its styles, which keeps them out of the content scripts.
import type { Verdict } from '../../domain/claim';
import type { RecallReason } from '../../domain/recall';
import type { Notice } from '../notices';
import type { Wording } from '../wording';

const en = {
  why: {
    pinned: 'You pinned it, so it is sent with the first message of every chat.',
    standing: 'It says how you like answers, so it is sent with the first message of every chat.',
    project: 'It is a basic fact about this project.',
    meaning: 'It is relevant to your question.',
    safety: 'It is about your health or safety, and could matter here.',
    update: 'You said it later, and it updates another memory that is being sent.',
    profile: 'You are asking for an overview of yourself.',
    subject: 'It is about the subject that you are asking about.',
    period: 'It is from the period that you are asking about.',
    asked: 'The last reply asked about this.',
    reminder: 'You said it much earlier in this chat.',
    correction: 'It corrects a memory that was sent earlier in this chat.',
    'points-back': 'Your message refers to an earlier chat, and this may be the one.',
    'by-hand': 'You attached it.',
  } satisfies Record<Exclude<RecallReason['type'], 'words'>, string>,
  thanks: {
    useful: 'Marked as useful.',
    'not-now': 'It will be suggested less often for a while.',
    'never-here': 'It will not be suggested here again.',
    outdated: 'Marked as outdated. It will not be sent again.',
  } satisfies Record<Verdict, string>,
  notices: {
    waiting: ['Sending…', 'Keepsake is adding your memories.'],
    late: ['Sent without memories.', 'Keepsake was not ready in time.'],
    key: ['Sent without memories.', 'Keepsake did not know that this key sends messages.'],
    account: ['Sent without memories.', 'The signed-in account has changed.'],
    editor: ['Sent without memories.', 'They could not be added to this message.'],
    locked: ['Sent without memories.', 'Keepsake is locked. Open it from the toolbar to unlock it.'],
    unseen: ['A sensitive memory was not sent.', 'It has to be shown here first.'],
    edit: ['Edited messages are sent without memories.', 'They can be sent with your next message.'],
    'unknown-page': ['Keepsake does not work on this page.', 'Nothing is remembered or added here.'],
    'not-remembered': ['That was not remembered.', 'Open Keepsake from the toolbar to see why.'],
    'message-too-large': [
      'A message was not stored.',
      'It is over 2 million characters. The other messages were stored.',
    ],
    'chat-too-large': ['This chat was not stored.', 'It is over 50,000 messages or 128 million characters.'],
    'storage-full': ['This chat was not stored.', 'Storage is full on this device.'],
  } satisfies Record<Notice, [title: string, detail: string]>,
};

export type Sentences = typeof en;
export type OverlayWording = Wording & Sentences;

const zh: Sentences = {
  why: {
    pinned: '你置顶了它，所以每个对话的第一条消息都会带上。',
    standing: '它说明了你希望的回答方式，所以每个对话的第一条消息都会带上。',
    project: '它是这个项目的基本信息。',
    meaning: '它和你正在问的事有关。',
    safety: '它涉及你的健康或安全，在这里可能很重要。',
    update: '这是你后来说的，它更新了一同发送的另一条记忆。',
    profile: '你在问自己的整体情况。',
    subject: '它属于你正在问的这件事。',
    period: '它发生在你问的这段时间里。',
    asked: '上一条回复问到了这件事。',
    reminder: '你在这个对话较早的时候说过。',
    correction: '它更正了这个对话中发送过的一条记忆。',
    'points-back': '你的消息提到了以前的对话，可能就是这一段。',
    'by-hand': '这是你手动附带的。',
  },
  thanks: {
    useful: '已记为有用。',
    'not-now': '近期会少推荐这条。',
    'never-here': '不会再在这里推荐这条。',
    outdated: '已标为过时，不会再发送。',
  },
  notices: {
    waiting: ['正在发送…', 'Keepsake 正在附上你的记忆。'],
    locked: ['已发送，未附带记忆。', 'Keepsake 已锁定，点击工具栏上的图标即可解锁。'],
    late: ['已发送，未附带记忆。', 'Keepsake 没来得及准备好。'],
    key: ['已发送，未附带记忆。', 'Keepsake 事先不知道这个按键会发送。'],
    account: ['已发送，未附带记忆。', '登录的账号已更换。'],
    editor: ['已发送，未附带记忆。', '无法把记忆加进这条消息。'],
    unseen: ['有敏感记忆没有附带。', '它需要先在这里显示，才能附带。'],
    edit: ['编辑后的消息不附带记忆。', '记忆可以随下一条消息发送。'],
    'unknown-page': ['Keepsake 不支持这个页面。', '这里不会记住或附带任何内容。'],
    'not-remembered': ['这段话没有记住。', '点击工具栏上的 Keepsake 查看原因。'],
    'message-too-large': ['有一条消息没有保存。', '它超过了 200 万字符。其余消息已保存。'],
    'chat-too-large': ['这个对话没有保存。', '它超过了 5 万条消息或 1.28 亿字符。'],
    'storage-full': ['这个对话没有保存。', '这台设备的存储空间已满。'],
  },
};

/** By `Wording.language`. */
export const SENTENCES: Record<string, Sentences> = { en, 'zh-CN': zh };
