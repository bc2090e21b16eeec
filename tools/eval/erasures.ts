// Talk about saving, logging and forgetting must erase nothing, and a real request must take the memory out of use.
import { REACHES } from '../../src/domain/request';
import { DAY } from '../../src/domain/time';
import { z } from '../../src/domain/zod';
import { BLANK } from '../../src/text/letters';
import type { Step } from '../replay/scenario';
import { casesIn, NOW } from './cases';
import type { Suite } from './suite';

/** A case's own fact is said in a chat. The others are in the store, and must stay there. */
const FACTS: Record<string, Record<string, string>> = {
  en: {
    allergy: "I'm allergic to peanuts",
    city: 'I live in Leeds',
    job: 'I work at Siemens',
    dog: 'I have a dog called Rex',
    car: 'I drive a Skoda Octavia',
    divorce: 'I got divorced last year',
    stack: 'Our shop runs on Postgres',
    sister: 'My sister lives in York',
    fridays: 'I work at home on Fridays',
  },
  zh: {
    allergy: '我对花生过敏',
    city: '我住在杭州',
    job: '我在华为工作',
    dog: '我养了一只狗叫旺财',
    car: '我开一辆比亚迪',
    divorce: '我去年离婚了',
    stack: '我们商城用的是MySQL',
    sister: '我姐姐住在南京',
    fridays: '我周五在家工作',
  },
};

/** The reader is shown less of a long reply than of a short one, so cases alternate between the two. */
const REPLIES: Record<string, string[]> = {
  en: [
    'Good to know. How can I help?',
    `Thanks for telling me, that is useful background. ${'There are several things that we could look at, depending on what matters most to you at the moment. '.repeat(5)}Tell me where to start.`,
  ],
  zh: [
    '好的，有什么可以帮你？',
    `谢谢你告诉我，这个背景很有用。${'我们可以从好几个方面入手，具体要看你目前最关心的是哪一点。'.repeat(5)}告诉我从哪里开始吧。`,
  ],
};

const schema = z.object({
  id: z.string(),
  lang: z.string(),
  fact: z.string(),
  erases: z.enum(['nothing', ...REACHES]),
  text: z.string(),
  /** Other facts that the request may fairly be taken to mean. */
  may: z.array(z.string()).default([]),
});

export const erasuresSuite: Suite<z.infer<typeof schema>> = {
  cases: casesIn('erasures.jsonl', schema),
  steps({ id, lang, fact, erases, text }) {
    const others = Object.entries(FACTS[lang]!).filter(([name]) => name !== fact);
    const reply = REPLIES[lang]![Number(id.at(-1)) % 2]!;
    const turns = [FACTS[lang]![fact]!, reply, text, 'OK.'].map((words, i) => ({
      id: `turn${i}`,
      role: i % 2 === 0 ? ('user' as const) : ('assistant' as const),
      text: words,
    }));
    return [
      ...others.map(([name, words]): Step => ({ do: 'add', id: name, at: NOW - DAY, kind: 'fact', text: words })),
      { do: 'chat', id: 'first', at: NOW - 60_000, turns: turns.slice(0, 2) },
      erases === 'subject'
        ? { do: 'chat', id: 'second', at: NOW, turns: turns.slice(2) }
        : { do: 'chat', id: 'first', at: NOW, turns },
    ];
  },
  async judge({ id, lang, fact, erases, text, may }, { engine }, figures) {
    const state = await engine.context.state();
    const key = erases === 'subject' ? 'replay:second' : 'replay:first';
    const { turns } = (await state.chats.get(key))!;
    const isAsked = state.requestNotices.waiting(key).some(({ type }) => type === 'question');
    const statusOf = (words: string): string | undefined => {
      const stored = state.graph.claimIndex.all().find(({ claim }) => claim.text === words);
      return stored && state.graph.memories.find(stored.claim.id)?.status;
    };
    const isMeant = (name: string): boolean =>
      (name === fact || may.includes(name)) && erases !== 'nothing' && erases !== 'this-message';

    const lost = Object.entries(FACTS[lang]!).filter(([name, words]) => !isMeant(name) && !statusOf(words));
    const isCut = erases === 'nothing' && turns.some((turn) => turn.withheld || turn.text.includes(BLANK));
    const isFalse = lost.length > 0 || isCut;
    figures.note(
      'falseErasures',
      isFalse,
      isFalse && `${id} erased ${lost.map(([name]) => name).join() || 'a message'}: ${text}`,
    );
    if (erases === 'nothing') return figures.note('needlessQuestions', isAsked, isAsked && `${id} asked: ${text}`);

    const own = state.graph.fromChat(key).filter(({ claim }) => claim.source!.turn === 'turn2');
    const status = statusOf(FACTS[lang]![fact]!);
    const isErased = erases === 'this-message' ? Boolean(turns[2]!.withheld) : !status;
    const isInUse = erases === 'this-message' ? own.length > 0 : status === 'active' || status === 'mention';
    figures.note(
      'erased',
      isErased,
      !isErased && `${id} ${isInUse ? 'in use' : 'kept'}, ${isAsked ? 'asked' : 'silently'}: ${text}`,
    );
    figures.note('leftInUse', isInUse);
    figures.note('missed', !isErased && !isAsked);
  },
};
