import * as z from 'zod/mini';
import { unlessUnreadable, type Exported, type ExportedMemory, type ExportReader } from '../export-reader';
import { about } from './about';
import { readExportedChat } from './export-chat';

const text = z.nullish(z.string());

const anyChat = z.object({ chat_messages: z.nullable(z.array(z.unknown())) });
const manifestSchema = z.object({ data_files: z.array(z.object({ export_url: z.string() })) });
const personSchema = z.object({ uuid: z.string(), full_name: text, email_address: z.nullable(z.string()) });

const projectSchema = z.object({
  uuid: z.string(),
  name: text,
  prompt_template: z.nullable(z.string()),
  is_starter_project: z.nullish(z.boolean()),
  updated_at: text,
  creator: z.nullish(z.object({ uuid: text })),
});

const memoriesSchema = z.object({
  account_uuid: text,
  conversations_memory: text,
  memory_files: z.nullish(z.array(z.object({ content: text, path: text, updated_at: text }))),
  project_memories: z.nullish(z.record(z.string(), text)),
});

const timeOf = (date?: string | null): number | undefined => Date.parse(date ?? '') || undefined;

function readProject(project: z.infer<typeof projectSchema>): Exported[] {
  // Every account is given an example project, which says nothing of the user.
  if (project.is_starter_project) return [];
  return [
    { type: 'project', id: project.uuid, name: project.name ?? '' },
    {
      type: 'memory',
      origin: 'instructions',
      text: project.prompt_template ?? '',
      at: timeOf(project.updated_at),
      author: project.creator?.uuid ?? undefined,
      project: project.uuid,
    },
  ];
}

function readMemories(memories: z.infer<typeof memoriesSchema>): Exported[] | undefined {
  const { account_uuid, conversations_memory, memory_files, project_memories } = memories;
  if (!conversations_memory && !memory_files && !project_memories) return undefined;
  const memory = (words?: string | null, more?: Partial<ExportedMemory>): ExportedMemory => ({
    type: 'memory',
    origin: 'memory',
    text: words ?? '',
    author: account_uuid ?? undefined,
    ...more,
  });
  return [
    memory(conversations_memory),
    ...(memory_files ?? []).map(({ content, path, updated_at }) =>
      memory(content, { at: timeOf(updated_at), project: path?.match(/projects\/([\da-f-]{36})\//)?.[1] }),
    ),
    ...Object.entries(project_memories ?? {}).map(([project, words]) => memory(words, { project })),
  ];
}

export const claudeExport: ExportReader = {
  site: about.id,
  take(record) {
    if (anyChat.safeParse(record).success) return unlessUnreadable(() => [readExportedChat(record)]);
    if (manifestSchema.safeParse(record).success) return [{ type: 'manifest' }];
    const project = projectSchema.safeParse(record).data;
    if (project) return readProject(project);
    const person = personSchema.safeParse(record).data;
    if (person) return [{ type: 'person', id: person.uuid, name: person.full_name || (person.email_address ?? '') }];
    const memories = memoriesSchema.safeParse(record).data;
    return memories && readMemories(memories);
  },
};
