// An export has no file of ChatGPT's saved memories. But its chats contain each write, each request to forget, and
// sometimes a snapshot of the whole list. Replaying those in order gives the current memories.
import { chunk, maxBy } from 'es-toolkit';
import { DAY } from '../../domain/time';
import { foldedLetters } from '../../text/letters';
import { sentencesOf } from '../../text/sentences';
import { termsOf } from '../../text/terms';
import type { ExportItem, ExportedMemory } from '../export-reader';

/** Requests to forget are sent to the same tool as writes. */
const FORGET = /^\s*(?:forget|忘记|忘掉)/i;
/** Words that say nothing about the subject of a request or a memory. */
const FILLER = /\b(?:forget|user|memory|memories|information|details?|facts?)\b|忘记|忘掉|用户|关于|记忆|信息/gi;
const EVERYTHING = /\b(?:all|everything)\b|所有|全部|一切/gi;
const LIST_ENTRY = /^\d{1,4}\. \[(\d{4}-\d\d-\d\d)\]\.? */m;

/** A write, a request to forget or a snapshot of the list. `at` is near 0 if the export has no time. */
export interface MemoryEvent extends Pick<ExportedMemory, 'text' | 'project' | 'chat'> {
  at: number;
}

/** A request may apply to one sentence of a memory. The rest stay together, because "She is a vet" is unclear alone. */
interface Sentence {
  text: string;
  terms: Set<string>;
  memory: MemoryEvent;
}

const subjectTerms = (text: string): Set<string> =>
  new Set(termsOf(text.replace(FILLER, ' ').replace(EVERYTHING, ' ')));

function sentencesIn(memory: MemoryEvent): Sentence[] {
  const whole = memory.text.trim();
  const parts = whole.includes('\n') ? [whole] : sentencesOf(whole);
  return parts.map((text) => ({ text, terms: subjectTerms(text), memory }));
}

function entriesOf({ text, at, project }: MemoryEvent): MemoryEvent[] {
  const [undated = '', ...daysAndTexts] = text.split(LIST_ENTRY);
  const dated = chunk(daysAndTexts, 2).map(([day, words = '']) => ({
    text: words,
    at: Date.parse(`${day}T12:00Z`) || at,
  }));
  return [{ text: undated, at }, ...dated].map((entry) => ({ ...entry, project }));
}

/**
 * The sentences that a request to forget refers to: the best matches among those that contain most of its terms, or
 * else those whose terms are all in the request.
 */
function sentencesToForget(request: string, saved: Sentence[]): Sentence[] {
  const wanted = subjectTerms(request);
  const meansAll = request.search(EVERYTHING) >= 0;
  if (wanted.size === 0) return meansAll ? saved : [];
  const sharedBy = ({ terms }: Sentence): number => [...terms].filter((term) => wanted.has(term)).length;
  const near = saved.filter((sentence) => sharedBy(sentence) > wanted.size / 2);
  const closeness = (sentence: Sentence): number => sharedBy(sentence) / sentence.terms.size;
  const closest = maxBy(near, closeness);
  if (!closest) return saved.filter((sentence) => closeness(sentence) === 1);
  return meansAll ? near : near.filter((sentence) => closeness(sentence) === closeness(closest));
}

function memoriesFrom(saved: Sentence[]): ExportItem[] {
  const texts = new Map<MemoryEvent, string[]>();
  for (const { memory, text } of saved) texts.set(memory, [...(texts.get(memory) ?? []), text]);
  return Array.from(texts, ([{ at, project, chat }, sentences]) => ({
    type: 'memory',
    origin: 'memory',
    text: sentences.join(' '),
    at: at > DAY ? at : undefined,
    project,
    chat,
  }));
}

export class SavedMemories {
  private readonly writes: MemoryEvent[] = [];
  private list?: MemoryEvent;

  addWrite(write: MemoryEvent): void {
    this.writes.push(write);
  }

  /**
   * Keeps only the latest snapshot. A project may have separate memories, so its snapshot is used only if there is no
   * other.
   */
  addSnapshot(list: MemoryEvent): void {
    const lead = Number(!list.project) - Number(!this.list?.project) || list.at - (this.list?.at ?? 0);
    if (list.text.trim() && (!this.list || lead > 0)) this.list = list;
  }

  current(): ExportItem[] {
    let saved: Sentence[] = [];
    let deleted = 0;
    const remove = (sentences: Sentence[]): void => {
      const gone = new Set(sentences);
      saved = saved.filter((sentence) => !gone.has(sentence));
      deleted += gone.size;
    };
    for (const event of [this.list ?? [], this.writes].flat().toSorted((a, b) => a.at - b.at)) {
      if (event === this.list) {
        // An earlier write that is missing from the snapshot has been deleted or reworded.
        const listed = foldedLetters(event.text);
        remove(
          saved.filter(({ text, memory }) => memory.project === event.project && !listed.includes(foldedLetters(text))),
        );
        // Prefer a write to its copy in the snapshot, because the write has a chat and a project.
        const written = new Set(saved.map(({ text }) => foldedLetters(text)));
        saved.push(
          ...entriesOf(event)
            .flatMap(sentencesIn)
            .filter(({ text }) => !written.has(foldedLetters(text))),
        );
      } else if (FORGET.test(event.text)) remove(sentencesToForget(event.text, saved));
      else saved.push(...sentencesIn(event));
    }
    const leftOut: ExportItem[] = deleted > 0 ? [{ type: 'left-out', counts: { 'deleted-memories': deleted } }] : [];
    return [...memoriesFrom(saved), ...leftOut];
  }
}
