import { LIMITS } from './limits';

const count = (number: number): string => number.toLocaleString('en');

/** Each sentence gives the cause and what to do next. */
export const PROBLEM_SENTENCES = {
  manifest:
    'This is only the list of your export’s files. Download the zips that it links to, such as conversations-000.zip, and drop those here.',
  'not-an-export':
    'This is not a chat export or a list of memories that Keepsake knows. Drop the zip that the site gave you, or a list as .md, .txt, .csv or .json. In JSON, each memory needs a field named memory, content or text.',
  'own-file': 'This file is Keepsake’s own. Restore a backup under Backup, and open a pack under Spaces.',
  'no-chats':
    'This part of the export holds no chats or memories. Drop the whole export, or the part with your conversations.',
  empty: 'This file is empty. Download the export again.',
  'no-list': 'There is nothing to remember in this text. Put one statement on each line, without passwords or keys.',
  'no-text-column':
    'Keepsake cannot tell which column holds the memories. Name it “text” in the first row, and any column that says what it is about “subject”.',
  'open-quote':
    'A quotation mark in this table is never closed, so its rows run together. Close it, or save the table again from a spreadsheet.',
  'bad-json': 'This is not valid JSON. Look for a missing quotation mark, a comment or a comma after the last item.',
  'list-too-large': `A list can have at most ${count(LIMITS.memories)} lines and ${LIMITS.listBytes / 1e6} MB, or ${LIMITS.listCharacters / 1e6} million characters as Markdown or text. Import it in parts.`,
  'cut-off': 'This file is cut off before its end. Download the export again, and let the download finish.',
  damaged: 'This file is damaged, or was changed after it was exported. Drop the original download.',
  unreadable: 'The browser could not read this file. It may have been moved or changed; choose it again.',
  password: 'This zip has a password. Unpack it, and drop the folder here.',
  'too-large': `This export unpacks to over ${LIMITS.exportBytes / 1e9} GB. Unpack it, and drop only the files with your chats.`,
  'too-many-files': `This export has over ${count(LIMITS.exportFiles)} files. Unpack it, and drop only the files with your chats.`,
  'zips-too-deep': `This has zips inside zips more than ${LIMITS.zipDepth} deep. Unpack it once, and drop what is inside.`,
  'json-too-deep': `This JSON is nested over ${LIMITS.jsonDepth} deep, which no export is. Drop the original download.`,
  'text-too-long': `One text in this file is over ${LIMITS.chatCharacters / 1e6} MB. Delete that chat on the site, and export again.`,
};

export type ProblemCode = keyof typeof PROBLEM_SENTENCES;

export interface Problem {
  code: ProblemCode;
  file?: string;
}

/** The reason why the chosen files cannot be imported. */
export class ImportProblem extends Error implements Problem {
  constructor(
    readonly code: ProblemCode,
    readonly file?: string,
  ) {
    super(file ? `${file}: ${PROBLEM_SENTENCES[code]}` : PROBLEM_SENTENCES[code]);
  }
}
