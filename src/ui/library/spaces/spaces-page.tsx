import './spaces.css';
import type { JSX } from 'preact';
import { EmptyState } from '../../components/empty-state';
import { useAsk } from '../../components/use-ask';
import { sentenceFor } from '../../refusals';
import { PageBody, PageHeader } from '../page';
import { Account } from './account';
import { accountsOrNone } from './homes';
import { SharedSpaces } from './sharing/shared-spaces';
import { spacesWording } from './wording';

export function SpacesPage(): JSX.Element {
  const words = spacesWording.value;
  const { value: counts, error } = useAsk('countByScope', {});
  return (
    <>
      <PageHeader title={words.title} />
      {!!error && <EmptyState sentence={sentenceFor(error)} />}
      {counts && (
        <PageBody>
          <p class="faint">{words.intro}</p>
          {accountsOrNone().map(([owner, name]) => (
            <Account key={owner} owner={owner} name={name} counts={counts.filter((count) => count.owner === owner)} />
          ))}
          <SharedSpaces />
        </PageBody>
      )}
    </>
  );
}
