import { PROBLEM_SENTENCES, type Problem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';
import { translated } from '../language';

const messages = translated(PROBLEM_SENTENCES, {
  manifest: '这只是导出文件的清单。请下载其中链接的压缩包（如 conversations-000.zip），再把它们拖到这里。',
  'not-an-export':
    'Keepsake 不认识这种导出文件或记忆列表。请拖入网站提供的压缩包，或 .md、.txt、.csv、.json 格式的列表。JSON 中的每条记忆需要有 memory、content 或 text 字段。',
  'own-file': '这是 Keepsake 自己的文件。备份请在“备份”页恢复，共享包请在“空间”页打开。',
  'no-chats': '导出的这一部分里没有对话或记忆。请拖入完整的导出，或包含对话的那一部分。',
  empty: '这个文件是空的。请重新下载。',
  'no-list': '这段文字里没有可记的内容。请每行写一条，不要包含密码或密钥。',
  'no-text-column':
    '无法判断哪一列是记忆。请在第一行把那一列命名为“内容”或“text”；如果另有一列说明它关于什么，请命名为“主题”。',
  'open-quote': '表格里有一个引号没有闭合，后面的行连在了一起。请补上引号，或用表格软件重新保存。',
  'bad-json': '这不是有效的 JSON。请检查是否缺少引号，或者有注释、末尾多余的逗号。',
  'list-too-large': `一个列表最多 ${LIMITS.memories / 10_000} 万条、${LIMITS.listBytes / 1e6} MB；Markdown 或纯文本最多 ${LIMITS.listCharacters / 10_000} 万个字符。请分批导入。`,
  'cut-off': '这个文件不完整，结尾被截断了。请重新下载，并等待下载完成。',
  damaged: '这个文件已损坏，或在导出后被改动过。请拖入原始下载的文件。',
  unreadable: '浏览器无法读取这个文件，它可能已被移动或修改。请重新选择。',
  password: '这个压缩包有密码。请先解压，再把文件夹拖到这里。',
  'too-large': `解压后超过 ${LIMITS.exportBytes / 1e9} GB。请先解压，只拖入包含对话的文件。`,
  'too-many-files': `文件超过 ${LIMITS.exportFiles / 10_000} 万个。请先解压，只拖入包含对话的文件。`,
  'zips-too-deep': `压缩包嵌套超过 ${LIMITS.zipDepth} 层。请先解压一层，再拖入里面的文件。`,
  'json-too-deep': `这个 JSON 嵌套超过 ${LIMITS.jsonDepth} 层，不是正常的导出。请拖入原始下载的文件。`,
  'text-too-long': `文件中有一段文字超过 ${LIMITS.chatCharacters / 1e6} MB。请在网站上删除那个对话后重新导出。`,
});

export const problemMessage = ({ code, file }: Problem): string => (file ? `${file}: ` : '') + messages.value[code];
