import { openChatgptExport } from './chatgpt/export';
import { claudeExport } from './claude/export';
import type { ExportReader } from './export-reader';
import { openGeminiExport } from './gemini/export';

/** One reader per site, for a single pass over the dropped files. */
export const openExportReaders = (): ExportReader[] => [claudeExport, openChatgptExport(), openGeminiExport()];
