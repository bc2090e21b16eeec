// The popup's tools for the current site: checking it, and choosing the account.
import { signal } from '@preact/signals';
import { Stethoscope } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../components/button';
import { lazy } from '../components/lazy';
import type { ActiveTab } from './active-tab';
import { popupWording } from './wording';

const DIALOGS = {
  check: lazy(async () => (await import('../sites/check-dialog')).CheckDialog),
  name: lazy(async () => (await import('../sites/choose-account-dialog')).ChooseAccountDialog),
};

export const siteDialog = signal<keyof typeof DIALOGS>();

export const CheckButton = (): JSX.Element => (
  <div class="site-tools">
    <Button variant="quiet" icon={Stethoscope} onClick={() => (siteDialog.value = 'check')}>
      {popupWording.value.checkSite}
    </Button>
  </div>
);

export function SiteDialog({ tab: { id, site } }: { tab: ActiveTab }): JSX.Element | null {
  if (!siteDialog.value || id === undefined || !site) return null;
  const Shown = DIALOGS[siteDialog.value];
  return <Shown tabId={id} site={site} onClose={() => (siteDialog.value = undefined)} />;
}
