// A whole Markdown file. Its front matter may say what all its lines are about.
import { isPlainObject } from 'es-toolkit';
import { splitBlock } from '../../../text/block';
import { splitFrontMatter } from './front-matter';
import { subjectInPath } from './headings';
import { isItem, joinContext, within, type ListPart } from './list-item';
import { readMarkdown } from './read-markdown';

/** Claude Code keeps a memory folder for each repository, and gives every file one of these types. */
const AGENT_NOTE_TYPES = ['user', 'feedback', 'project', 'reference'];
const AGENT_TITLE = /^\s*#+ *(?:(?:claude|agents|gemini)\.md|repository guidelines)/i;

const opened = (text: string): ReturnType<typeof splitFrontMatter> =>
  splitFrontMatter(splitBlock(text).typed.replace(/^\s*\n/, ''));

const textIn = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** A site's memory or instructions. If it has a subject, its description says more of that. */
export function readSiteNote(text: string, subject = ''): ListPart[] {
  const { fields, body } = opened(text);
  const description = subject && textIn(fields.description);
  const saysSubject = description.toLowerCase().includes(subject.toLowerCase());
  return within(saysSubject ? description : [subject, description].filter(Boolean).join(': '), readMarkdown(body));
}

/** A pasted text has no file name, but a repository's notes are full of code. */
function isMostlyOnCode(parts: ListPart[]): boolean {
  const onCode = parts.filter((part) => (isItem(part) ? part.text.includes('`') : part === 'code')).length;
  return onCode >= 3 && onCode >= parts.length / 5;
}

export function readNote(text: string, fileName: string): ListPart[] {
  const { fields, body } = opened(text);
  const type = textIn(fields.type ?? (isPlainObject(fields.metadata) && fields.metadata.type));
  const title = [fields.name, fields.title, subjectInPath(fileName), fields.description]
    .map(textIn)
    .find(Boolean)
    ?.replaceAll('_', ' ');
  // A rule may hold only for some files.
  const files = [fields.globs, fields.paths, fields.applyTo]
    .flat()
    .map(textIn)
    .filter((glob) => /\w/.test(glob));
  const parts = within(joinContext(type === 'user' ? '' : title, files.join(', ')), readMarkdown(body, true));
  const isOfRepository =
    AGENT_NOTE_TYPES.includes(type) || AGENT_TITLE.test(body) || files.length > 0 || isMostlyOnCode(parts);
  return isOfRepository ? parts.map((part) => (isItem(part) ? { ...part, neverCore: true } : part)) : parts;
}
