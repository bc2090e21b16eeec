import { Bookmark, MessageSquareQuote, SearchX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemoryFilter } from '../../domain/protocol/library';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { useAsk } from '../components/use-ask';
import { memoryWording } from './wording';

interface NoMemoriesProps {
  filter: MemoryFilter;
  isFiltered: boolean;
  onShowAll(): void;
  onShowMentions(): void;
}

function MatchingMentions({ filter, onShowMentions }: NoMemoriesProps): JSX.Element | null {
  const total = useAsk('listMemories', { ...filter, status: 'mention', offset: 0, limit: 1 }).value?.total;
  return total ? <Button onClick={onShowMentions}>{memoryWording.value.showMentions(total)}</Button> : null;
}

/** The empty state of a list of memories or mentions. */
export function NoMemories(props: NoMemoriesProps): JSX.Element {
  const words = memoryWording.value;
  const { filter, isFiltered, onShowAll } = props;
  const areMentions = filter.status === 'mention';
  if (!isFiltered && areMentions) return <EmptyState icon={MessageSquareQuote} message={words.noMentions} />;
  if (!isFiltered) return <EmptyState icon={Bookmark} message={words.none} />;
  return (
    <EmptyState icon={SearchX} message={areMentions ? words.noMentionMatches : words.noResults}>
      {!areMentions && filter.query && <MatchingMentions {...props} />}
      <Button onClick={onShowAll}>{words.showAll}</Button>
    </EmptyState>
  );
}
