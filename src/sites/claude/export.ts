import * as v from 'valibot';
import { orUnreadable, type ExportItem, type ExportReader } from '../export-reader';
import { lenient, optionalText, tryParse } from '../shape';
import { about } from './about';
import { readExportedChat } from './export-chat';
import { memoriesSchema, readMemories } from './export-memories';

const anyChat = v.object({ chat_messages: v.nullable(v.array(v.unknown())) });
const manifestSchema = v.object({ data_files: v.array(v.object({ export_url: v.string() })) });
const personSchema = v.object({ uuid: v.string(), full_name: optionalText, email_address: v.nullable(v.string()) });

/** A Claude Design chat, which consists mostly of file edits. */
const designChatSchema = v.object({
  uuid: v.string(),
  title: optionalText,
  messages: v.array(v.object({ role: v.string() })),
});

const projectSchema = v.object({
  uuid: v.string(),
  name: optionalText,
  description: optionalText,
  prompt_template: v.nullable(v.string()),
  is_starter_project: v.nullish(v.boolean()),
  updated_at: optionalText,
  creator: v.nullish(v.object({ uuid: optionalText })),
  docs: lenient(v.array(v.unknown())),
});

function readProject(project: v.InferOutput<typeof projectSchema>): ExportItem[] {
  // Every account has an example project, which says nothing about the user.
  if (project.is_starter_project) return [];
  const author = project.creator?.uuid ?? undefined;
  const memory = {
    type: 'memory',
    at: Date.parse(project.updated_at ?? '') || undefined,
    author,
    project: project.uuid,
  } as const;
  return [
    { type: 'project', id: project.uuid, name: project.name ?? '' },
    { ...memory, origin: 'memory', text: project.description ?? '' },
    { ...memory, origin: 'instructions', text: project.prompt_template ?? '' },
    { type: 'left-out', counts: { 'project-documents': project.docs?.length }, author },
  ];
}

export const claudeExport: ExportReader = {
  site: about.id,
  take(record) {
    if (v.is(anyChat, record)) return orUnreadable(() => [readExportedChat(record)]);
    if (v.is(manifestSchema, record)) return [{ type: 'manifest' }];
    if (v.is(designChatSchema, record)) return [{ type: 'left-out', counts: { 'design-chats': 1 } }];
    const project = tryParse(projectSchema, record);
    if (project) return readProject(project);
    const person = tryParse(personSchema, record);
    if (person) return [{ type: 'person', id: person.uuid, name: person.full_name || (person.email_address ?? '') }];
    const memories = tryParse(memoriesSchema, record);
    return memories && readMemories(memories);
  },
};
