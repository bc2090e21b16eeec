import './spaces.css';
import type { JSX } from 'preact';
import { ErrorState } from '../../components/empty-state';
import { useAsk } from '../../components/use-ask';
import { PageBody, PageHeader } from '../page';
import { AccountGroup } from './account';
import { accountsOrPlaceholder } from './own-scopes';
import { SharedSpaces } from './sharing/shared-spaces';
import { spacesWording } from './wording';

export function SpacesPage(): JSX.Element {
  const words = spacesWording.value;
  const { value: counts, error } = useAsk('countByScope', {});
  return (
    <>
      <PageHeader title={words.title} />
      <ErrorState error={error} />
      {counts && (
        <PageBody>
          <p class="faint">{words.intro}</p>
          {accountsOrPlaceholder().map(([owner, name]) => (
            <AccountGroup
              key={owner}
              owner={owner}
              name={name}
              counts={counts.filter((count) => count.owner === owner)}
            />
          ))}
          <SharedSpaces />
        </PageBody>
      )}
    </>
  );
}
