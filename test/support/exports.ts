// Made-up exports, built from public descriptions of each format. None came from a real site.
import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import { exportedChat } from '../../tools/claude-export';

export const fileOf = (content, name = 'conversations.json') =>
  content instanceof Blob || typeof content === 'string' || ArrayBuffer.isView(content)
    ? new File([content], name)
    : new File([JSON.stringify(content)], name);

export async function zipOf(entries, name = 'export.zip', options = {}) {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(entries)) await zip.add(path, new BlobReader(fileOf(content)));
  return new File([await zip.close()], name);
}

const withReplies = (messages) =>
  messages.flatMap((text) => [
    { role: 'user', text },
    { role: 'assistant', text: 'Noted.' },
  ]);

/** Its turns have the same ids that `user.capture` gives them. */
export const claudeChat = (id, messages, more = {}) =>
  exportedChat({
    id,
    at: '2026-02-01T10:00:00Z',
    title: `About ${id}`,
    turns: withReplies(messages).map((turn, i) => ({ ...turn, id: `${id}-${i >> 1}${i % 2 ? '-reply' : ''}` })),
    ...more,
  });

export const claudeProject = (uuid, prompt_template, updated_at = '2026-02-01T10:00:00Z') => ({
  uuid,
  name: `Project ${uuid}`,
  prompt_template,
  updated_at,
  creator: { uuid: 'me' },
  docs: [{ filename: 'notes.md', content: 'my attachment is private' }],
});

export const chatgptMessage = (role, text, more = {}) => ({
  author: { role },
  recipient: 'all',
  content: { content_type: 'text', parts: [text] },
  ...more,
});

/** One branch, in the reduced form of recent exports: no `children`, and no message times. */
export const chatgptChat = (id, messages, more = {}) => ({
  conversation_id: id,
  title: null,
  create_time: Date.parse('2026-02-01T10:00:00Z') / 1000,
  current_node: `${id}-${messages.length}`,
  mapping: Object.fromEntries(
    [null, ...messages].map((message, i) => [`${id}-${i}`, { parent: i ? `${id}-${i - 1}` : null, message }]),
  ),
  ...more,
});

export const geminiActivity = (title, time, html, more = {}) => ({
  header: 'Gemini Apps',
  title,
  time,
  products: ['Gemini Apps'],
  safeHtmlItem: html ? [{ html }] : undefined,
  ...more,
});

export const geminiPage = (...cells) =>
  `<html><head><style>.outer-cell{margin:0}</style></head><body><div class="mdl-grid">${cells
    .map(
      (cell) =>
        `<div class="outer-cell mdl-cell"><div class="mdl-grid"><div class="header-cell"><p>Gemini Apps<br></p></div><div class="content-cell mdl-cell">${cell}</div><div class="content-cell"></div><div class="content-cell caption"><b>Products:</b><br>Gemini Apps</div></div></div>`,
    )
    .join('')}</div></body></html>`;
