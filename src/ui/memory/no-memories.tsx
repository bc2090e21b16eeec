import { Bookmark, SearchX } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { memoryWording } from './wording';

export function NoMemories({ isFiltered, onShowAll }: { isFiltered: boolean; onShowAll(): void }): JSX.Element {
  const words = memoryWording.value;
  if (!isFiltered) return <EmptyState icon={Bookmark} sentence={words.none} />;
  return (
    <EmptyState icon={SearchX} sentence={words.noResults}>
      <Button onClick={onShowAll}>{words.showAll}</Button>
    </EmptyState>
  );
}
