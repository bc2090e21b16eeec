// The first of two passes. It reads everything and stores nothing, so a bad export changes nothing.
import { ImportProblem, type Problem } from '../../domain/import-problem';
import type { LeftOutCounts } from '../../domain/left-out';
import { siteKey } from '../../domain/scope';
import type { ExportedMemory } from '../../sites/export-reader';
import { shortHash } from '../../text/hash';
import { shorten } from '../../text/sentences';
import type { InputFile } from './files';
import { listsBesideExport } from './lists/list-files';
import type { ListItem } from './lists/list-item';
import { readSiteMemory } from './lists/read-list';
import { readExport, type ParsedItem, type OnProgress } from './read-export';
import { surveyLists } from './survey-lists';
import { countTooLong, plausibleTime, usableChat, type ChatSkipReason } from './usable-chat';

export interface SurveyedChat {
  key: string;
  site: string;
  /** Its title, or else its first words. */
  label: string;
  at?: number;
  turns: number;
  author?: string;
}

export interface SurveyedLine extends ListItem, Pick<ExportedMemory, 'origin' | 'author'> {
  site: string;
  project?: { id: string; name?: string };
  /** The key of the chat that it was found in, if there is only one. */
  chat?: string;
  /** The name of the list's file. */
  file?: string;
}

export interface Survey {
  signature: string;
  chats: SurveyedChat[];
  statements: SurveyedLine[];
  /** Display names by author id. */
  people: Record<string, string>;
  sitesWithProjects: string[];
  skipped: { reason: ChatSkipReason; author?: string }[];
  /** `key` is the key of the chat that the counts belong to. */
  leftOut: { counts: LeftOutCounts; author?: string; key?: string }[];
  problems: Problem[];
}

/** Files that an operating system adds to a folder or a zip. */
const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/;

type Memory = ExportedMemory & { site: string };

/** Custom instructions are repeated in every chat. Keep one copy, with the latest date. */
function keepLatest(memories: Map<string, Memory>, memory: Memory): void {
  const key = JSON.stringify([memory.site, memory.author, memory.project, memory.about, memory.text]);
  const earlier = memories.get(key);
  const at = Math.max(earlier?.at ?? 0, plausibleTime(memory.at) ?? 0) || undefined;
  memories.set(key, { ...memory, at, chat: earlier && earlier.chat !== memory.chat ? undefined : memory.chat });
}

function linesIn(memories: Memory[], projects: Map<string, string>, leftOut: Survey['leftOut']): SurveyedLine[] {
  const statements = new Map<string, SurveyedLine>();
  for (const { site, origin, author, project: id, chat, text, about, isMention, at } of memories.toSorted(
    (a, b) => (a.at ?? 0) - (b.at ?? 0),
  )) {
    const project = id ? { id, name: projects.get(siteKey(site, id)) } : undefined;
    const list = readSiteMemory(text, about);
    leftOut.push({ counts: list.leftOut, author, key: chat && siteKey(site, chat) });
    for (const item of list.items) {
      const line = {
        site,
        origin,
        author,
        project,
        chat: chat && siteKey(site, chat),
        ...item,
        isMention: item.isMention ?? isMention,
        at: item.at ?? at,
      };
      statements.set(JSON.stringify([site, author, id, item.about, item.text]), line);
    }
  }
  return [...statements.values()];
}

function emptyExportProblem(files: File[], seen: Set<ParsedItem['type']>, [problem]: Problem[]): ImportProblem {
  const name = files.length === 1 ? files[0]!.name : undefined;
  if (problem) return new ImportProblem(problem.code, problem.file);
  if (seen.has('manifest')) return new ImportProblem('manifest', name);
  if (seen.size > 0) return new ImportProblem('no-chats', name);
  return new ImportProblem(name && files[0]!.size === 0 ? 'empty' : 'not-an-export', name);
}

export async function surveyExport(files: File[], onProgress: OnProgress): Promise<Survey> {
  const chats = new Map<string, SurveyedChat>();
  const memories = new Map<string, Memory>();
  const projects = new Map<string, string>();
  const people = new Map<string, string>();
  const sitesWithProjects = new Set<string>();
  const seen = new Set<ParsedItem['type']>();
  const [skipped, problems]: [Survey['skipped'], Problem[]] = [[], []];
  const leftOut: Survey['leftOut'] = [];
  const sources: InputFile[] = [];
  let signature = '';

  for await (const found of readExport(files, onProgress, sources)) {
    if (found.type !== 'problem') seen.add(found.type);
    if (found.type === 'chat') {
      const [chat, { site, author }] = [usableChat(found), found];
      if (typeof chat === 'string') {
        skipped.push({ reason: chat, author });
        continue;
      }
      const [key, at, turns] = [siteKey(site, chat.id), chat.turns.at(-1)!.at, chat.turns.length];
      // Copy the string, because a slice would keep the whole message in memory.
      const label = structuredClone(shorten((chat.title || chat.turns[0]!.text).trim(), 120));
      chats.set(key, { key, site, label, at, turns, author });
      leftOut.push({ counts: { ...found.leftOut, 'long-messages': countTooLong(found) }, author, key });
      signature = shortHash(`${signature}/${key}/${at}/${turns}`);
    } else if (found.type === 'project') {
      projects.set(siteKey(found.site, found.id), found.name);
      sitesWithProjects.add(found.site);
    } else if (found.type === 'memory') keepLatest(memories, found);
    else if (found.type === 'left-out') leftOut.push({ counts: found.counts, author: found.author });
    else if (found.type === 'person') people.set(found.id, found.name);
    else if (found.type === 'unreadable') skipped.push({ reason: 'unreadable' });
    else if (found.type === 'oversized') skipped.push({ reason: 'too-large' });
    else if (found.type === 'problem') problems.push({ code: found.code, file: found.file });
  }

  const lists = seen.size === 0 ? await surveyLists(sources, problems) : undefined;
  if (lists) return lists;
  const notes = listsBesideExport(sources).length;
  if (seen.size > 0) leftOut.push({ counts: { 'other-files': notes } });
  const statements = linesIn([...memories.values()], projects, leftOut);
  const leavesOut = leftOut.some(({ counts }) => Object.values(counts).some(Boolean));
  if (chats.size + statements.length + skipped.length === 0 && !leavesOut)
    throw emptyExportProblem(files, seen, problems);
  leftOut.push({ counts: { 'unknown-files': sources.filter(({ name }) => !SYSTEM_FILE.test(name)).length - notes } });
  return {
    signature: signature || crypto.randomUUID(),
    chats: [...chats.values()].toSorted((a, b) => (b.at ?? 0) - (a.at ?? 0)),
    statements,
    people: Object.fromEntries(people),
    sitesWithProjects: [...sitesWithProjects],
    skipped,
    leftOut,
    problems,
  };
}
