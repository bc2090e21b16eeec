import { chatgptExport } from './chatgpt/export';
import { claudeExport } from './claude/export';
import type { ExportReader } from './export-reader';
import { openGeminiExport } from './gemini/export';

/** A reader of each site, for one file. */
export const openExportReaders = (): ExportReader[] => [claudeExport, chatgptExport, openGeminiExport()];
