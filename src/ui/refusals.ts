import { LIMITS } from '../domain/limits';
import { Refusal, type RefusalCode } from '../domain/refusal';
import { translated } from './language';

const mostCharacters = LIMITS.memoryCharacters.toLocaleString('en');
const mostMemories = LIMITS.memories.toLocaleString('en');

const sentences = translated<Record<RefusalCode | 'unknown', string>>(
  {
    'bad-request': 'Keepsake cannot use that value, so nothing was changed.',
    'not-allowed': 'A memory has to stay with its own account.',
    'not-found': 'That memory no longer exists.',
    'message-too-large': 'That message is too long for Keepsake to read.',
    'chat-too-large': 'That chat is too long for Keepsake to read.',
    'memory-too-long': `A memory can have at most ${mostCharacters} characters.`,
    'too-many-memories': `Keepsake holds at most ${mostMemories} memories; forget some to add more.`,
    'holds-secret': 'This looks like a password, key or account number, which Keepsake never stores.',
    'storage-full': 'This device has no room left, so nothing was changed.',
    'store-too-new': 'These memories were saved by a newer Keepsake; update it to open them.',
    unknown: 'That did not work. Try again.',
  },
  {
    'bad-request': 'Keepsake 无法使用这个值，未做任何更改。',
    'not-allowed': '记忆只能留在它所属的账号里。',
    'not-found': '这条记忆已不存在。',
    'message-too-large': '这条消息太长，Keepsake 无法读取。',
    'chat-too-large': '这个对话太长，Keepsake 无法读取。',
    'memory-too-long': `一条记忆最多 ${mostCharacters} 个字符。`,
    'too-many-memories': `最多只能保存 ${mostMemories} 条记忆，请先忘掉一些。`,
    'holds-secret': '这看起来像密码、密钥或账号，Keepsake 不会保存这类内容。',
    'storage-full': '设备存储空间已满，未做任何更改。',
    'store-too-new': '这些记忆由更新版本的 Keepsake 保存，请先更新再打开。',
    unknown: '操作没有成功，请重试。',
  },
);

/** What to tell the user about a request that failed. */
export const sentenceFor = (error: unknown): string =>
  sentences.value[error instanceof Refusal ? error.code : 'unknown'];
