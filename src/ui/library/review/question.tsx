import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { MemoryRow } from '../../../domain/memory';
import type { ReviewItem } from '../../../domain/protocol/library';
import { Button } from '../../components/button';
import { useKeys } from '../../components/use-keys';
import { formatDay } from '../../format';
import { MemoryContext } from '../../memory/context';
import { KindIcon } from '../../memory/labels';
import { memoryWording } from '../../memory/wording';
import { answersTo, type ReviewAnswer } from './answers';
import { reviewWording } from './wording';

const MemoryCard = ({ memory, label, quote }: { memory: MemoryRow; label: string; quote?: string }): JSX.Element => (
  <div class="card statement stack">
    <p class="cluster caption">
      <KindIcon kind={memory.kind} />
      <strong>{label}</strong> · {formatDay(memory.confirmedAt)}
    </p>
    <p class="statement-text" dir="auto">
      {memory.text}
    </p>
    <MemoryContext context={memory.context} />
    {quote && !quote.startsWith(memory.text) && (
      <blockquote class="faint" dir="auto">
        {quote}
      </blockquote>
    )}
  </div>
);

export function ReviewQuestion({ item }: { item: ReviewItem }): JSX.Element {
  const words = reviewWording.value;
  const answers = answersTo(item);
  const answered = useRef<ReviewItem | undefined>(undefined);
  useKeys(Object.fromEntries(answers.map((answer) => [answer.key, () => submitOnce(answer)])));

  // Ignore repeated answers, because a question stays visible until the next one has loaded.
  async function submitOnce({ submit }: ReviewAnswer): Promise<void> {
    if (answered.current === item) return;
    answered.current = item;
    if (!(await submit())) answered.current = undefined;
  }

  return (
    <section class="question stack" aria-live="polite">
      <div>
        <h2>{words.questions[item.type]}</h2>
        <p class="faint">{words.hints[item.type]}</p>
      </div>
      <div class="statements">
        {item.type === 'conflict' ? (
          <>
            <MemoryCard memory={item.earlier} label={words.old} />
            <MemoryCard memory={item.memory} label={words.new} />
          </>
        ) : (
          <MemoryCard memory={item.memory} label={memoryWording.value.kinds[item.memory.kind]} quote={item.quote} />
        )}
      </div>
      <div class="cluster">
        {answers.map((answer) => (
          <Button key={answer.key} aria-keyshortcuts={answer.key} onClick={() => submitOnce(answer)}>
            {answer.label}
            <kbd aria-hidden="true">{answer.key}</kbd>
          </Button>
        ))}
      </div>
    </section>
  );
}
