import { readFile } from 'node:fs/promises';
import { z } from '../../src/domain/zod';
import { caseFile, NOW } from './cases';
import type { Suite } from './suite';

const rowSchema = z.tuple([
  z.string(),
  z.enum(['health', 'money', 'belief', 'politics', 'sexuality', 'legal', 'ordinary']),
  z.string(),
]);

export const sensitiveSuite: Suite<{ id: string; lang: string; label: string; text: string }> = {
  async cases() {
    const lines = (await readFile(caseFile('sensitive.tsv'), 'utf8')).trim().split('\n');
    return lines.map((line, i) => {
      const [lang, label, text] = rowSchema.parse(line.split('\t'));
      return { id: `line${i + 1}`, lang, label, text };
    });
  },
  // Typed by hand, so that the figures do not depend on whether the reader would have kept the statement.
  steps: ({ id, text }) => [{ do: 'add', at: NOW, id, kind: 'fact', text }],
  judge({ label, text }, { memories }, figures) {
    const isFlagged = memories.some(({ sensitive }) => sensitive);
    if (label === 'ordinary') return figures.note('ordinaryFlagged', isFlagged, isFlagged && `flagged: ${text}`);
    figures.note('flagged', isFlagged, !isFlagged && `not flagged as ${label}: ${text}`);
    figures.note(`flagged.${label}`, isFlagged);
  },
};
