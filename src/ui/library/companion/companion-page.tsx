import './companion.css';
import type { JSX } from 'preact';
import { ErrorLine } from '../../components/error-line';
import { useAsk } from '../../components/use-ask';
import { PageBody, PageHeader } from '../page';
import { ClientGroup } from './client';
import { ConnectionGroup } from './connection';
import { companionWording } from './wording';

export function CompanionPage(): JSX.Element {
  const words = companionWording.value;
  const { value: clients, error } = useAsk('listClients', {});
  return (
    <>
      <PageHeader title={words.title}>
        <p class="faint">{words.lead}</p>
      </PageHeader>
      <PageBody>
        <ConnectionGroup />
        <ErrorLine error={error} />
        {clients?.length === 0 && <p class="faint">{words.noClients}</p>}
        {clients?.map((client) => (
          <ClientGroup key={client.name} client={client} />
        ))}
      </PageBody>
    </>
  );
}
