import { LIMITS } from '../domain/limits';
import { Refusal, type RefusalCode } from '../domain/refusal';
import { translated } from './language';

const maxCharacters = LIMITS.memoryCharacters.toLocaleString('en');
const maxPackMemories = LIMITS.packMemories.toLocaleString('en');
const maxMemories = LIMITS.memories.toLocaleString('en');

const messages = translated<Record<RefusalCode | 'unknown', string>>(
  {
    'bad-request': 'That value is not valid. Nothing was changed.',
    'not-allowed': 'That is not allowed from this page. Nothing was changed.',
    'not-set-up': 'Set up Keepsake first. It stores nothing until you agree on the welcome page.',
    'other-account': 'Memories can be moved only within their own account. Nothing was moved.',
    'not-found': 'That memory no longer exists.',
    'chat-not-found': 'That chat is not stored.',
    'space-not-found': 'That account or space no longer exists.',
    'message-too-large': 'That message is too long for Keepsake to read.',
    'chat-too-large': 'That chat is too long for Keepsake to read.',
    'memory-too-long': `A memory can have at most ${maxCharacters} characters.`,
    'too-many-memories': `The limit is ${maxMemories} memories. Forget some to add more.`,
    'too-many-turns': 'The limit is a million messages. Select fewer chats.',
    'no-room-to-pin': 'This space has reached its limit for pinned memories. Unpin or shorten one first.',
    'import-undone': 'This import has been undone.',
    'too-late-to-undo': 'That can no longer be undone.',
    'holds-secret': 'This looks like a password, key or account number, which Keepsake never stores.',
    locked: 'Keepsake is locked.',
    'wrong-passphrase': 'Wrong passphrase.',
    'short-passphrase': `A passphrase needs at least ${LIMITS.shortestPassphrase} characters.`,
    'not-a-backup': 'This file is not a Keepsake backup. Nothing was changed.',
    'backup-too-new': 'This backup is from a newer version. Update Keepsake to restore it. Nothing was changed.',
    'backup-cut-off': 'This backup is incomplete. Copy the file again. Nothing was changed.',
    'backup-damaged': 'This backup has been damaged or edited. Nothing was changed.',
    'backup-interrupted': 'The backup was interrupted and no file was saved. Try again.',
    'not-a-pack': 'This file is not a Keepsake pack. Nothing was changed.',
    'pack-too-new': 'This pack is from a newer version. Update Keepsake to open it.',
    'pack-too-large': `A pack can hold at most ${maxPackMemories} memories.`,
    'pack-altered': 'This pack has been damaged or altered since it was signed. Nothing was changed.',
    'pack-foreign': 'This pack was not signed by the space’s owner or an editor. Nothing was changed.',
    'pack-older': 'This pack is older than the one you have. Nothing was changed.',
    'pack-known': 'You already have this version. If two editors published at once, use the owner’s next pack.',
    'preview-outdated': 'A memory has changed since this preview. Close the preview and open it again.',
    'bad-member-code': 'That member code is not valid. Ask the editor to copy it again from their Spaces page.',
    'read-only': 'A shared space changes only when its owner or an editor publishes an update.',
    'storage-full': 'Storage is full on this device. Nothing was changed.',
    'store-too-new': 'These memories are from a newer version. Update Keepsake to open them.',
    unknown: 'Something went wrong. Try again.',
  },
  {
    'bad-request': 'Keepsake 无法使用这个值，未做任何更改。',
    'not-allowed': '这个页面不能进行此操作，未做任何更改。',
    'not-set-up': '请先完成设置：在欢迎页同意之前，Keepsake 不会保存任何内容。',
    'other-account': '记忆只能移到同一账号的项目里，未移动任何记忆。',
    'not-found': '这条记忆已不存在。',
    'chat-not-found': '这个对话没有保存在这里。',
    'space-not-found': '这个账号或空间已不存在。',
    'message-too-large': '这条消息太长，Keepsake 无法读取。',
    'chat-too-large': '这个对话太长，Keepsake 无法读取。',
    'memory-too-long': `一条记忆最多 ${maxCharacters} 个字符。`,
    'too-many-memories': `最多只能保存 ${maxMemories} 条记忆，请先忘掉一些。`,
    'too-many-turns': '最多只能保存一百万条消息，请少选一些对话。',
    'no-room-to-pin': '这个空间的置顶记忆已达上限，请先取消或缩短一条置顶记忆。',
    'import-undone': '这次导入已被撤销。',
    'too-late-to-undo': '这项操作已经无法撤销。',
    'holds-secret': '这看起来像密码、密钥或账号，Keepsake 不会保存这类内容。',
    locked: 'Keepsake 已锁定。',
    'wrong-passphrase': '口令不正确。',
    'short-passphrase': `口令至少需要 ${LIMITS.shortestPassphrase} 个字符。`,
    'not-a-backup': '这个文件不是 Keepsake 备份，未做任何更改。',
    'backup-too-new': '这份备份来自更新版本的 Keepsake，请先更新再恢复。未做任何更改。',
    'backup-cut-off': '这份备份的结尾缺失，未做任何更改。请重新复制文件。',
    'backup-damaged': '这份备份已损坏或被改动过，未做任何更改。',
    'backup-interrupted': '备份被中断，没有保存文件。请重试。',
    'not-a-pack': '这个文件不是 Keepsake 共享包，未做任何更改。',
    'pack-too-new': '这个共享包来自更新版本的 Keepsake，请先更新再打开。',
    'pack-too-large': `一个共享包最多只能包含 ${maxPackMemories} 条记忆。`,
    'pack-altered': '这个共享包在签名之后已损坏或被改动过，未做任何更改。',
    'pack-foreign': '这个共享包的签名者既不是空间的所有者，也不是编辑者，未做任何更改。',
    'pack-older': '这个共享包比你现有的版本旧，未做任何更改。',
    'pack-known': '你已经有这个版本了。如果两位编辑者同时发布，请以所有者的下一个共享包为准。',
    'preview-outdated': '预览之后有记忆发生了变化，请关闭后重新查看。',
    'bad-member-code': '这不是有效的成员码。请对方在“空间”页面重新复制。',
    'read-only': '共享空间只能由所有者或编辑者通过发布更新来修改。',
    'storage-full': '设备存储空间已满，未做任何更改。',
    'store-too-new': '这些记忆由更新版本的 Keepsake 保存，请先更新再打开。',
    unknown: '操作没有成功，请重试。',
  },
);

/** An error whose message is already in the user's language. */
export class TranslatedError extends Error {}

/** The message to show the user for a failed request. */
export const errorMessage = (error: unknown): string =>
  error instanceof TranslatedError ? error.message : messages.value[error instanceof Refusal ? error.code : 'unknown'];
