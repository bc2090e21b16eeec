// Writes chat notes as the first message of a new chat, and a space's memories as a Markdown brief.
import { KINDS, type Kind, type TextWithContext } from '../domain/claim';
import type { Memory } from '../domain/memory';
import { NOTE_KINDS, type ChatNote } from '../domain/notes';
import { quotationOf } from './block';
import { dayOf } from './dates';
import { languageOf } from './language';
import { foldedLetters } from './letters';

const WORDING = {
  en: {
    intro: 'I am continuing an earlier chat. These are my notes from it.',
    notes: { goal: 'Goal', constraint: 'Constraints', decision: 'Decisions', open: 'Open questions' },
    brief: 'Brief',
    kinds: { fact: 'Facts', decision: 'Decisions', preference: 'Preferences' },
    reason: 'Reason: ',
  },
  zh: {
    intro: '我想接着之前的一个对话继续，以下是那次的笔记。',
    notes: { goal: '目标', constraint: '限制条件', decision: '已做的决定', open: '待解决' },
    brief: '简报',
    kinds: { fact: '事实', decision: '决定', preference: '偏好' },
    reason: '原因：',
  },
};

/** Stored chats may still have notes with these headings. */
const EARLIER_HEADINGS: Partial<Record<ChatNote['kind'], string>> = { open: 'Open points' };

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const wordingOf = (items: { text: string }[]): (typeof WORDING)['en'] =>
  WORDING[2 * items.filter(({ text }) => languageOf(text) === 'zh').length > items.length ? 'zh' : 'en'];

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines.map((line) => `- ${oneLine(line)}`)].join('\n')] : [];

/** The kind of note that `renderHandover` writes under this heading. */
export const noteKindOfHeading = (heading: string): ChatNote['kind'] | undefined =>
  NOTE_KINDS.find((kind) =>
    [...Object.values(WORDING).map(({ notes }) => notes), EARLIER_HEADINGS].some(
      ({ [kind]: known }) => known !== undefined && foldedLetters(known) === foldedLetters(heading),
    ),
  );

export function renderHandover(notes: ChatNote[]): string {
  if (notes.length === 0) return '';
  const words = wordingOf(notes);
  const textsOf = (kind: ChatNote['kind']): string[] =>
    notes.filter((note) => note.kind === kind).map(({ text }) => text);
  return [words.intro, ...NOTE_KINDS.flatMap((kind) => section(words.notes[kind], textsOf(kind)))].join('\n\n');
}

type BriefMemory = TextWithContext & Pick<Memory, 'reason' | 'kind' | 'confirmedAt'>;

export function renderBrief(name: string, memories: BriefMemory[]): string {
  if (memories.length === 0) return '';
  const words = wordingOf(memories);
  const lineOf = ({ text, context, reason, kind, confirmedAt }: BriefMemory): string =>
    quotationOf({ text, context }, languageOf(text)) +
    (reason && !text.includes(reason) ? ` — ${words.reason}${reason}` : '') +
    (kind === 'decision' ? ` (${dayOf(confirmedAt)})` : '');
  const linesOf = (kind: Kind): string[] => memories.filter((memory) => memory.kind === kind).map(lineOf);
  const sections = KINDS.flatMap((kind) => section(`## ${words.kinds[kind]}\n`, linesOf(kind)));
  return `${[`# ${oneLine(name) || words.brief}`, ...sections].join('\n\n')}\n`;
}
