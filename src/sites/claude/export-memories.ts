// Reads Claude's own memory: in older exports one summary per account and project, in newer ones a tree of small files.
import { partition, upperFirst } from 'es-toolkit';
import * as v from 'valibot';
import type { ExportItem, ExportedMemory } from '../export-reader';
import { optionalText } from '../shape';

const PATH = /^\/?(?:projects\/(?<project>[^/]+)\/)?(?<folder>(?:[^/]+\/)*)(?<name>[^/]*?)(?:\.\w+)?$/;
/** At the top level, these files are about the user or about a whole project. */
const GENERAL_FILES = ['profile', 'preferences', 'overview', 'index'];

const fileSchema = v.object({ content: optionalText, path: optionalText, updated_at: optionalText });

export const memoriesSchema = v.object({
  account_uuid: optionalText,
  conversations_memory: optionalText,
  memory_files: v.nullish(v.array(fileSchema)),
  project_memories: v.nullish(v.record(v.string(), optionalText)),
});

/** A line such as "Lives in Perth" has no subject, so the subject is taken from the file's path. */
function subjectOf(folder: string, name: string): string | undefined {
  if (!name || (!folder && GENERAL_FILES.includes(name))) return undefined;
  const words = name.replace(/[-_]+/g, ' ');
  return folder.startsWith('people/') ? words.replace(/\S+/g, upperFirst) : words;
}

function readFile({ content, path, updated_at }: v.InferOutput<typeof fileSchema>): ExportedMemory {
  const { project, folder = '', name = '' } = PATH.exec(path ?? '')?.groups ?? {};
  return {
    type: 'memory',
    origin: !folder && name === 'preferences' ? 'instructions' : 'memory',
    text: content ?? '',
    about: subjectOf(folder, name),
    at: Date.parse(updated_at ?? '') || undefined,
    project,
  };
}

const hasLines = ({ text }: ExportedMemory): boolean => text.replace(/^---\r?\n[^]*?\n---/, '').trim() !== '';

export function readMemories(memories: v.InferOutput<typeof memoriesSchema>): ExportItem[] | undefined {
  const { account_uuid, conversations_memory, memory_files, project_memories } = memories;
  if (!conversations_memory && !memory_files && !project_memories) return undefined;
  const author = account_uuid ?? undefined;
  const files = (memory_files ?? []).map(readFile).filter(hasLines);
  const summaries = [[undefined, conversations_memory] as const, ...Object.entries(project_memories ?? {})]
    .map(([project, text]): ExportedMemory => ({ type: 'memory', origin: 'memory', text: text ?? '', project }))
    .filter(hasLines);
  // The files are generated from the summary, which is then never updated, so the files replace it.
  const withFiles = new Set(files.map(({ project }) => project));
  const [frozen, current] = partition(summaries, ({ project }) => withFiles.has(project));
  return [
    ...[...current, ...files].map((memory) => ({ ...memory, author })),
    { type: 'left-out', counts: { 'older-summaries': frozen.length }, author },
  ];
}
