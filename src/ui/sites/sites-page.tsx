import type { JSX } from 'preact';
import { isOn, turnOff, turnOn } from '../../platform/site-access';
import { SITES } from '../../sites/catalogue';
import type { SiteInfo } from '../../sites/site';
import { Field, Switch } from '../components/field';
import { showToast } from '../components/toast';
import { useLiveQuery } from '../components/use-ask';
import { Group, PageBody, PageHeader } from '../library/page';
import { SettingRow } from '../library/settings/setting';
import { Linking } from './linking';
import { sitesWording } from './wording';

/** Permissions are polled, because the browser's own settings can change them. */
const POLL_MS = 500;

async function setSiteOn(site: SiteInfo, wanted: boolean): Promise<void> {
  const { turnedOn, turnedOff, refused } = sitesWording.value;
  if (wanted) showToast(((await turnOn(site)) ? turnedOn : refused)(site.name));
  else if (await turnOff(site)) showToast(turnedOff(site.name));
}

function SiteRow({ site }: { site: SiteInfo }): JSX.Element {
  const words = sitesWording.value;
  const { value: on = !site.isOptional } = useLiveQuery(() => isOn(site), site.id, POLL_MS);
  const described = { label: site.name, hint: (on ? words.onHint : words.offHint)(site.host) };
  return on && !site.isOptional ? (
    <SettingRow {...described}>
      <span class="badge">{words.alwaysOn}</span>
    </SettingRow>
  ) : (
    <Field {...described}>
      <Switch isOn={on} onChange={(wanted) => setSiteOn(site, wanted)} />
    </Field>
  );
}

export function SitesPage(): JSX.Element {
  const words = sitesWording.value;
  return (
    <>
      <PageHeader title={words.title} />
      <PageBody>
        <Group title={words.group}>
          {SITES.map((site) => (
            <SiteRow key={site.id} site={site} />
          ))}
        </Group>
        <Linking />
      </PageBody>
    </>
  );
}
