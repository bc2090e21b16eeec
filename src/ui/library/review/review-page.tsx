import './review.css';
import { clamp } from 'es-toolkit';
import { Check, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { IconButton } from '../../components/button';
import { EmptyState, ErrorState } from '../../components/empty-state';
import { useAsk } from '../../components/use-ask';
import { useKeys } from '../../components/use-keys';
import { PageBody, PageHeader } from '../page';
import { ReviewQuestion } from './question';
import { reviewWording } from './wording';

/** Shows one question at a time. After an answer, the next question takes its position. */
export function ReviewPage(): JSX.Element {
  const words = reviewWording.value;
  const [position, setPosition] = useState(0);
  const { value: listing, error } = useAsk('listReview', { offset: position, limit: 1 });
  const total = listing?.total ?? 0;
  const item = listing?.rows[0];
  const step = (by: number): void => setPosition(clamp(position + by, 0, Math.max(0, total - 1)));

  useKeys({ ArrowLeft: () => step(-1), ArrowRight: () => step(1) });
  // Keep the position in range after the last question is answered.
  useLayoutEffect(() => step(0), [total]);

  return (
    <>
      <PageHeader title={words.title}>
        {item && (
          <div class="cluster push">
            <span class="faint">{words.position(position + 1, total)}</span>
            <IconButton
              icon={ChevronLeft}
              label={words.previous}
              data-repeats
              disabled={position === 0}
              onClick={() => step(-1)}
            />
            <IconButton
              icon={ChevronRight}
              label={words.next}
              data-repeats
              disabled={position >= total - 1}
              onClick={() => step(1)}
            />
          </div>
        )}
      </PageHeader>
      <ErrorState error={error} />
      {listing?.total === 0 && <EmptyState icon={Check} message={words.none} />}
      {item && (
        <PageBody>
          <ReviewQuestion item={item} />
        </PageBody>
      )}
    </>
  );
}
