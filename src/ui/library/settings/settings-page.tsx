import './settings.css';
import type { JSX } from 'preact';
import { PageBody, PageHeader } from '../page';
import { Forgetting } from './forgetting';
import { General } from './general';
import { Keeping } from './keeping';
import { Recalling } from './recalling';
import { Remembering } from './remembering';
import { settingsWording } from './wording';

export const SettingsPage = (): JSX.Element => (
  <>
    <PageHeader title={settingsWording.value.title} />
    <PageBody>
      <Recalling />
      <Remembering />
      <Keeping />
      <General />
      <Forgetting />
    </PageBody>
  </>
);
