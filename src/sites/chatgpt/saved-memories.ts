// An export has no file of ChatGPT's saved memories. Its chats show each write, each request to forget, and sometimes the
// whole list as it stood. Replayed in order, they give what ChatGPT remembers now.
import { chunk, maxBy } from 'es-toolkit';
import { foldedLetters } from '../../text/letters';
import { sentencesOf } from '../../text/sentences';
import { termsOf } from '../../text/terms';
import type { Exported, ExportedMemory } from '../export-reader';

/** The tool that saves is also told what to forget. */
const FORGET = /^\s*(?:forget|忘记|忘掉)/i;
/** Words of such a request, or of a memory, that say nothing of its subject. */
const FILLER = /\b(?:forget|user|memory|memories|information|details?|facts?)\b|忘记|忘掉|用户|关于|记忆|信息/gi;
const EVERYTHING = /\b(?:all|everything)\b|所有|全部|一切/gi;
const LIST_ENTRY = /^\d{1,4}\. \[(\d{4}-\d\d-\d\d)\]\.? */m;

/** Some text for or from the memory, and when and where it stood in a chat. */
export interface MemoryEvent extends Pick<ExportedMemory, 'text' | 'project' | 'chat'> {
  at: number;
}

/** One sentence of the memory. */
interface Saved extends Omit<MemoryEvent, 'at'> {
  at?: number;
  terms: Set<string>;
}

const subjectTerms = (text: string): Set<string> =>
  new Set(termsOf(text.replace(FILLER, ' ').replace(EVERYTHING, ' ')));

const savedFrom = (memory: Omit<Saved, 'terms'>): Saved[] =>
  // A memory with a list inside it is read whole, since its items mean little alone.
  (memory.text.trim().includes('\n') ? [memory.text] : sentencesOf(memory.text)).map((text) => ({
    ...memory,
    text,
    terms: subjectTerms(text),
  }));

function entriesOf({ text, at, project }: MemoryEvent): Saved[] {
  const [before = '', ...datesAndTexts] = text.split(LIST_ENTRY);
  const dated = chunk(datesAndTexts, 2).map(([day, words = '']) => ({
    text: words,
    at: Date.parse(`${day}T12:00Z`) || at,
  }));
  return [{ text: before, at }, ...dated].flatMap((entry) =>
    savedFrom({ ...entry, at: entry.at || undefined, project }),
  );
}

/** Those that the request quotes whole, or else the closest one that has most of its words. */
function meantBy(request: string, saved: Saved[]): Saved[] {
  const wanted = subjectTerms(request);
  if (wanted.size === 0) return request.match(EVERYTHING) ? saved : [];
  const sharedBy = ({ terms }: Saved): number => [...terms].filter((term) => wanted.has(term)).length;
  const related = saved.filter((memory) => sharedBy(memory) > 0);
  const quoted = related.filter((memory) => sharedBy(memory) === memory.terms.size);
  const near = related.filter((memory) => sharedBy(memory) > wanted.size / 2);
  if (request.match(EVERYTHING)) return [...quoted, ...near];
  const closeness = (memory: Saved): number => sharedBy(memory) / (memory.terms.size + wanted.size);
  const closest = maxBy(near, closeness);
  // "Is vegan" is quoted whole in "Forget that the user's sister is vegan", which means only the sister.
  if (!closest) return quoted;
  return near.filter((memory) => closeness(memory) === closeness(closest));
}

export class SavedMemories {
  private readonly writes: MemoryEvent[] = [];
  private list?: MemoryEvent;

  noteWrite(write: MemoryEvent): void {
    this.writes.push(write);
  }

  /** A project may have a memory of its own, so its list counts only when there is no other. */
  noteList(list: MemoryEvent): void {
    const rank = Number(!list.project) - Number(!this.list?.project) || list.at - (this.list?.at ?? 0);
    if (list.text.trim() && (!this.list || rank > 0)) this.list = list;
  }

  current(): Exported[] {
    let saved: Saved[] = [];
    let deleted = 0;
    const events = [...(this.list ? [this.list] : []), ...this.writes].toSorted((a, b) => a.at - b.at);
    for (const event of events) {
      const gone = new Set(this.removedBy(event, saved));
      deleted += gone.size;
      saved = gone.size > 0 ? saved.filter((memory) => !gone.has(memory)) : saved;
      saved.push(...this.addedBy(event, saved));
    }
    return [
      ...saved.map(({ text, at, project, chat }): Exported => ({
        type: 'memory',
        origin: 'memory',
        text,
        at,
        project,
        chat,
      })),
      ...(deleted > 0 ? [{ type: 'left-out' as const, counts: { 'deleted-memories': deleted } }] : []),
    ];
  }

  private removedBy(event: MemoryEvent, saved: Saved[]): Saved[] {
    if (event !== this.list) return FORGET.test(event.text) ? meantBy(event.text, saved) : [];
    // What was written before the list and is not in it has been deleted or reworded.
    const listed = foldedLetters(event.text);
    return saved.filter(({ text, project }) => project === event.project && !listed.includes(foldedLetters(text)));
  }

  private addedBy(event: MemoryEvent, saved: Saved[]): Saved[] {
    if (event !== this.list) return FORGET.test(event.text) ? [] : savedFrom({ ...event, at: event.at || undefined });
    // A write says which chat and project it came from, and the list does not.
    const written = new Set(saved.map(({ text }) => foldedLetters(text)));
    return entriesOf(event).filter(({ text }) => !written.has(foldedLetters(text)));
  }
}
