import './settings.css';
import type { JSX } from 'preact';
import { PageBody, PageHeader } from '../page';
import { ForgettingSettings } from './forgetting';
import { GeneralSettings } from './general';
import { StorageSettings } from './storage';
import { SendingSettings } from './sending';
import { RememberingSettings } from './remembering';
import { settingsWording } from './wording';

export const SettingsPage = (): JSX.Element => (
  <>
    <PageHeader title={settingsWording.value.title} />
    <PageBody>
      <SendingSettings />
      <RememberingSettings />
      <StorageSettings />
      <GeneralSettings />
      <ForgettingSettings />
    </PageBody>
  </>
);
