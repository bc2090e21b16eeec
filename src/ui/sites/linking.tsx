import type { JSX } from 'preact';
import { sitesTurnedOn } from '../../platform/site-access';
import { SITES } from '../../sites/catalogue';
import { newChatUrl } from '../../sites/new-chat';
import { useLiveQuery } from '../components/use-ask';
import { Group } from '../library/page';
import { SettingRow } from '../library/settings/setting';
import { libraryUrl } from '../links';
import { overview } from '../overview';
import { sitesWording } from './wording';

/** Permissions are polled, because the browser's own settings can change them. */
const POLL_MS = 500;

/** Guides the user to link accounts. A site must be opened once before its account is known. */
export function Linking(): JSX.Element {
  const words = sitesWording.value;
  const { owners } = overview.value;
  const { value: turnedOn = [] } = useLiveQuery(() => sitesTurnedOn(SITES), 'sites', POLL_MS);
  const unopened = turnedOn.filter(({ id }) => !owners.some(({ site }) => site === id));
  const canLink = owners.length > 1;
  return (
    <Group title={words.sharing}>
      <SettingRow label={words.link} hint={canLink ? words.linkHint : words.needsTwoAccounts}>
        {canLink && (
          <a class="button plain" href={libraryUrl('spaces')}>
            {words.linkAction}
          </a>
        )}
      </SettingRow>
      {unopened.map(({ id, name }) => (
        <SettingRow key={id} label={words.noAccountYet(name)} hint={words.openOnce}>
          <a class="button plain" href={newChatUrl(id)} target="_blank" rel="noreferrer">
            {words.open(name)}
          </a>
        </SettingRow>
      ))}
    </Group>
  );
}
