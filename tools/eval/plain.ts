// Plain facts must be kept, plain changes must outdate the old fact, and two things that are both true must both stay.
import { DAY } from '../../src/domain/time';
import { fits, NOW } from './cases';
import { plainCases, type PlainCase } from './plain-cases';
import type { Suite } from './suite';

export const plainSuite: Suite<PlainCase> = {
  cases: plainCases,
  steps: ({ chats }) =>
    chats.map((turns, i) => ({
      do: 'chat',
      id: `chat${i}`,
      at: NOW - (chats.length - 1 - i) * 30 * DAY,
      turns: turns.map((text, j) => ({ id: `turn${j}`, role: j % 2 ? 'assistant' : 'user', text })),
    })),
  judge({ id, figure, form, chats, fillers }, { memories }, figures) {
    const outcome = memories.map(({ status, own }) => `${status}: ${own}`).join(' | ');
    for (const filler of fillers) {
      const holding = memories.filter((memory) => memory.chats.includes('chat0') && fits(memory.own, [[filler]]));
      const isActive = holding.some(({ status }) => status === 'active');
      const value = {
        kept: isActive,
        // A fact that was never kept does not count as retired.
        retired: !isActive && holding.some(({ status }) => status === 'superseded'),
        lost: memories.some((memory) => memory.status === 'superseded' || memory.chats.length > 1),
      }[figure];
      const isWrong = figure === 'lost' ? value : !value;
      const miss = `${id} ${figure === 'lost' ? 'lost' : `not ${figure}`}: ${chats.flat().join(' / ')} => ${outcome}`;
      figures.note(figure, value, isWrong && miss);
      if (form) figures.note(`${figure}.${form}`, value);
    }
  },
};
