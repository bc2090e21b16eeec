import type { JSX } from 'preact';
import { PageBody, PageHeader } from '../library/page';
import { overview } from '../overview';
import { Importer } from './importer';
import { importWording } from './wording';

export const ImportPage = (): JSX.Element => (
  <>
    <PageHeader title={importWording.value.title} />
    <PageBody>
      <p class="faint">{importWording.value.lead}</p>
      {overview.value.settings.consented && <Importer />}
    </PageBody>
  </>
);
