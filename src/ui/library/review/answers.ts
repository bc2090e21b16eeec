import type { RequestOf } from '../../../domain/protocol';
import type { ReviewItem } from '../../../domain/protocol/library';
import { ask } from '../../../platform/ask';
import { perform } from '../../components/toast';
import { dismissMemory, forgetMemories, markMemories } from '../../memory/actions';
import { memoryWording, type Mark } from '../../memory/wording';
import { reviewWording } from './wording';

export interface Answer {
  key: string;
  label: string;
  give(): Promise<boolean>;
}

export function answersTo(item: ReviewItem): Answer[] {
  const words = reviewWording.value;
  const { id, handWritten } = item.memory;
  const marking = (key: string, mark: Mark): Answer => ({
    key,
    label: memoryWording.value.marks[mark],
    give: () => markMemories([id], mark),
  });
  // This is the only answer that erases, so it has the same shortcut key in every question.
  const notMe = handWritten ? [] : [{ key: '0', label: words.notMe, give: () => dismissMemory(id) }];

  if (item.type === 'forget') {
    const forget = { key: '0', label: memoryWording.value.forget, give: () => perform(forgetMemories([id])) };
    return [marking('1', 'approve'), forget];
  }
  if (item.type !== 'conflict') {
    return item.type === 'confirm'
      ? [marking('1', 'confirm'), marking('2', 'retire'), ...notMe]
      : [marking('1', 'approve'), marking('2', 'archive'), ...notMe];
  }
  const keeping = (key: string, keep: RequestOf<'settleConflict'>['keep'], label: string, done: string): Answer => ({
    key,
    label,
    give: () => perform(ask('settleConflict', { earlier: item.earlier.id, later: id, keep }), done),
  });
  return [
    keeping('1', 'earlier', words.keepOld, words.keptOld),
    keeping('2', 'later', words.keepNew, words.keptNew),
    keeping('3', 'both', memoryWording.value.keepBoth, memoryWording.value.keptBoth),
    ...notMe,
  ];
}
