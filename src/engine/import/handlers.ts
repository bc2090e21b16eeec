import type { UseCases } from '../context';
import { checkImport } from './check-import';
import { finishImport, importChats, listImports, startImport } from './imports';
import { undoImport } from './undo-import';

export const importHandlers = {
  checkImport,
  startImport,
  importChats,
  finishImport,
  undoImport,
  listImports,
} satisfies UseCases;
