import type { ReviewItem } from '../../../domain/protocol/library';
import { formatCount } from '../../format';
import { translated } from '../../language';

export const reviewWording = translated(
  {
    title: 'Review',
    none: 'Nothing to review.',
    position: (number: number, total: number): string => `${formatCount(number)} of ${formatCount(total)}`,
    previous: 'Previous',
    next: 'Next',
    questions: {
      forget: 'Did you ask to forget this?',
      conflict: 'Which is right?',
      pending: 'Should Keepsake remember this?',
      confirm: 'Is this still true?',
    } satisfies Record<ReviewItem['type'], string>,
    hints: {
      forget: 'You asked to forget something similar. This memory is not sent until you keep it.',
      conflict: 'These two may contradict each other.',
      pending: 'This is sensitive or an old instruction, so it is not sent until you keep it.',
      confirm: 'You have not mentioned it for a while. You can answer later.',
    } satisfies Record<ReviewItem['type'], string>,
    old: 'Old',
    new: 'New',
    keepOld: 'Keep old',
    keepNew: 'Keep new',
    notMe: 'Not about me',
    keptOld: 'Kept the old one',
    keptNew: 'Kept the new one',
  },
  {
    title: '待确认',
    none: '没有需要你确认的内容。',
    position: (number, total) => `第 ${formatCount(number)} 条，共 ${formatCount(total)} 条`,
    previous: '上一条',
    next: '下一条',
    questions: {
      forget: '你想忘掉的是这一条吗？',
      conflict: '哪一条是对的？',
      pending: '要记住这一条吗？',
      confirm: '现在还是这样吗？',
    },
    hints: {
      forget: '你曾要求忘掉类似的内容。你保留之后它才会发送。',
      conflict: '这两条可能互相矛盾。',
      pending: '它比较敏感，或是很久以前的指令，你保留之后才会发送。',
      confirm: '你有一阵子没提到它了。可以稍后再回答。',
    },
    old: '旧的',
    new: '新的',
    keepOld: '保留旧的',
    keepNew: '保留新的',
    notMe: '说的不是我',
    keptOld: '已保留旧的',
    keptNew: '已保留新的',
  },
);
