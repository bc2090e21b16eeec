import type { UseCases } from '../context';
import { finishImport, importChats, listImports, startImport } from './imports';
import { undoImport } from './undo-import';

export const importHandlers = { startImport, importChats, finishImport, undoImport, listImports } satisfies UseCases;
