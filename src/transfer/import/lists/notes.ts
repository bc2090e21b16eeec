// Reads a whole Markdown file. Its front matter may give the subject of all its lines.
import { isPlainObject } from 'es-toolkit';
import { splitBlock } from '../../../text/block';
import { splitFrontMatter } from './front-matter';
import { subjectInPath } from './headings';
import { isItem, joinContext, addContext, type ListPart } from './list-item';
import { readMarkdown } from './read-markdown';

/** Claude Code keeps a memory folder for each repository, and gives every file one of these types. */
const AGENT_NOTE_TYPES = ['user', 'feedback', 'project', 'reference'];
const AGENT_TITLE = /^\s*#+ *(?:(?:claude|agents|gemini)\.md|repository guidelines)/i;

const splitNote = (text: string): ReturnType<typeof splitFrontMatter> =>
  splitFrontMatter(splitBlock(text).typed.replace(/^\s*\n/, ''));

const textIn = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

/** Reads a site's memory or instructions. If it has a subject, the description is added to that subject. */
export function readSiteNote(text: string, subject = ''): ListPart[] {
  const { fields, body } = splitNote(text);
  const description = subject && textIn(fields.description);
  const saysSubject = description.toLowerCase().includes(subject.toLowerCase());
  return addContext(saysSubject ? description : [subject, description].filter(Boolean).join(': '), readMarkdown(body));
}

/** Pasted text has no file name, but a repository's notes can be recognised by the amount of code in them. */
function isMostlyAboutCode(parts: ListPart[]): boolean {
  const codeCount = parts.filter((part) => (isItem(part) ? part.text.includes('`') : part === 'code')).length;
  return codeCount >= 3 && codeCount >= parts.length / 5;
}

export function readNote(text: string, fileName: string): ListPart[] {
  const { fields, body } = splitNote(text);
  const type = textIn(fields.type ?? (isPlainObject(fields.metadata) && fields.metadata.type));
  const title = [fields.name, fields.title, subjectInPath(fileName), fields.description]
    .map(textIn)
    .find(Boolean)
    ?.replaceAll('_', ' ');
  // A rule may apply only to some files.
  const files = [fields.globs, fields.paths, fields.applyTo]
    .flat()
    .map(textIn)
    .filter((glob) => /\w/.test(glob));
  const parts = addContext(joinContext(type === 'user' ? '' : title, files.join(', ')), readMarkdown(body, true));
  const isOfRepository =
    AGENT_NOTE_TYPES.includes(type) || AGENT_TITLE.test(body) || files.length > 0 || isMostlyAboutCode(parts);
  return isOfRepository ? parts.map((part) => (isItem(part) ? { ...part, neverCore: true } : part)) : parts;
}
