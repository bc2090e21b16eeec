import { computed } from '@preact/signals';
import type { Message } from '../conversation';
import { branch, reply } from './state';

export interface Exchange {
  prompt: Message;
  answer?: Message;
  isLast: boolean;
  isStreaming: boolean;
}

/** The branch as pairs of a message and its reply. */
export const exchanges = computed((): Exchange[] =>
  branch.value.flatMap((prompt, index, all) => {
    const isLast = index >= all.length - 2;
    return prompt.sender === 'human'
      ? { prompt, answer: all[index + 1], isLast, isStreaming: isLast && !!reply.value }
      : [];
  }),
);
