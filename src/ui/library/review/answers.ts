import type { RequestOf } from '../../../domain/protocol';
import type { ReviewItem } from '../../../domain/protocol/library';
import { ask } from '../../../platform/ask';
import { withToast } from '../../components/toast';
import { dismissMemory, forgetMemories, markMemories } from '../../memory/actions';
import { memoryWording, type Mark } from '../../memory/wording';
import { reviewWording } from './wording';

export interface ReviewAnswer {
  key: string;
  label: string;
  submit(): Promise<boolean>;
}

export function answersTo(item: ReviewItem): ReviewAnswer[] {
  const words = reviewWording.value;
  const { id, handWritten } = item.memory;
  const markAnswer = (key: string, mark: Mark): ReviewAnswer => ({
    key,
    label: memoryWording.value.marks[mark],
    submit: () => markMemories([id], mark),
  });
  // This is the only answer that erases, so it has the same shortcut key in every question.
  const notMe = handWritten ? [] : [{ key: '0', label: words.notMe, submit: () => dismissMemory(id) }];

  if (item.type === 'forget') {
    const forget = { key: '0', label: memoryWording.value.forget, submit: () => withToast(forgetMemories([id])) };
    return [markAnswer('1', 'approve'), forget];
  }
  if (item.type !== 'conflict') {
    return item.type === 'confirm'
      ? [markAnswer('1', 'confirm'), markAnswer('2', 'retire'), ...notMe]
      : [markAnswer('1', 'approve'), markAnswer('2', 'archive'), ...notMe];
  }
  const conflictAnswer = (
    key: string,
    keep: RequestOf<'settleConflict'>['keep'],
    label: string,
    done: string,
  ): ReviewAnswer => ({
    key,
    label,
    submit: () => withToast(ask('settleConflict', { earlier: item.earlier.id, later: id, keep }), done),
  });
  return [
    conflictAnswer('1', 'earlier', words.keepOld, words.keptOld),
    conflictAnswer('2', 'later', words.keepNew, words.keptNew),
    conflictAnswer('3', 'both', memoryWording.value.keepBoth, memoryWording.value.keptBoth),
    ...notMe,
  ];
}
