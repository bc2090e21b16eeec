// Makes the plain suite's cases by putting fillers into the sentences of test/cases/plain-*.json.
import { readFile } from 'node:fs/promises';
import { upperFirst } from 'es-toolkit';
import fc from 'fast-check';
import { z } from '../../src/domain/zod';
import { caseFile } from './cases';

const SEED = 1;
const USES_OF_A_PAIR = 2;
const LANGUAGES = {
  en: { stop: '.', space: ' ', and: ' and ' },
  zh: { stop: '。', space: '', and: '，而且' },
};
type Language = keyof typeof LANGUAGES;

const pairs = z.array(z.tuple([z.string(), z.string()]));
const wordsSchema = z.object({
  /** `{town}` in a sentence takes a filler from the list `town`, and `{town2}` takes a different one. */
  fillers: z.record(z.string(), z.array(z.string()).min(2)),
  /** A statement, and a question of the assistant's that its filler alone answers. */
  facts: pairs,
  requests: z.array(z.string()),
  /** Long messages with `{}` where a fact goes. */
  briefs: z.array(z.string()),
  changes: z.record(z.string(), pairs),
  bothTrue: pairs,
});
type Words = z.infer<typeof wordsSchema>;

export interface PlainCase {
  id: string;
  lang: string;
  figure: 'kept' | 'retired' | 'lost';
  /** How the fact is told, or what kind of change it is. */
  form?: string;
  /** The turns of each chat. The user speaks last, and turns alternate. */
  chats: string[][];
  /** The fillers by which the first chat's facts are found among the memories. */
  fillers: string[];
}
type Draft = Omit<PlainCase, 'id' | 'lang'>;

export const readWords = async (lang: string): Promise<Words> =>
  wordsSchema.parse(JSON.parse(await readFile(caseFile(`plain-${lang}.json`), 'utf8')));

function casesIn(lang: Language, words: Words): PlainCase[] {
  const { stop, space, and } = LANGUAGES[lang];
  const sentence = (clause: string): string => upperFirst(clause) + stop;
  let seed = SEED;
  const shuffled = <Item>(items: Item[]): Item[] =>
    fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), {
      seed: seed++,
      numRuns: 1,
      unbiased: true,
    })[0]!;
  const oneOf = <Item>(items: Item[]): Item => shuffled(items)[0]!;

  /** Fills the clauses together, so that `{town}` is the same town in all of them. */
  function fill(clauses: string[]): { text: string; filler: string }[] {
    const lists = new Map<string, string[]>();
    return clauses.map((clause) => {
      let filler = '';
      const text = clause.replace(/\{([a-z]+)(2?)\}/g, (_, list: string, second: string) => {
        if (!lists.has(list)) lists.set(list, shuffled(words.fillers[list]!));
        filler = lists.get(list)![second ? 1 : 0]!;
        return filler;
      });
      return { text, filler };
    });
  }

  function formsOf([clause, question]: [string, string]): Draft[] {
    const listOf = (one: string): string | undefined => /\{\w+\}/.exec(one)?.[0];
    const [otherClause] = oneOf(words.facts.filter(([one]) => listOf(one) !== listOf(clause)));
    const forms: Record<string, (fact: string, filler: string, otherFact: string) => string[]> = {
      alone: (fact) => [sentence(fact)],
      joined: (fact, _, otherFact) => [sentence(fact + and + otherFact)],
      beforeRequest: (fact) => [sentence(fact) + space + oneOf(words.requests)],
      afterRequest: (fact) => [oneOf(words.requests) + space + sentence(fact)],
      casual: (fact) => [`${fact} ${oneOf(words.requests)}`.toLowerCase().replace(/[.?'。？]/g, '')],
      inBrief: (fact) => [oneOf(words.briefs).replace('{}', sentence(fact))],
      answer: (_, filler) => [oneOf(words.requests), question, filler],
    };
    return Object.entries(forms).map(([form, turnsOf]) => {
      const [fact, other] = fill([clause, otherClause]);
      const fillers = form === 'joined' ? [fact!.filler, other!.filler] : [fact!.filler];
      return { figure: 'kept', form, chats: [turnsOf(fact!.text, fact!.filler, other!.text)], fillers };
    });
  }

  const toldInTwoChats = (pair: string[], figure: Draft['figure'], form?: string): Draft[] =>
    Array.from({ length: USES_OF_A_PAIR }, () => {
      const filled = fill(pair);
      return { figure, form, chats: filled.map(({ text }) => [sentence(text)]), fillers: [filled[0]!.filler] };
    });

  return [
    ...words.facts.flatMap(formsOf),
    ...Object.entries(words.changes).flatMap(([form, all]) =>
      all.flatMap((one) => toldInTwoChats(one, 'retired', form)),
    ),
    ...words.bothTrue.flatMap((pair) => toldInTwoChats(pair, 'lost')),
  ].map((draft, i) => ({ id: `${lang}${i}`, lang, ...draft }));
}

export const plainCases = async (): Promise<PlainCase[]> => [
  ...casesIn('en', await readWords('en')),
  ...casesIn('zh', await readWords('zh')),
];
