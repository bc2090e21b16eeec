import './check.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import type { SiteCheckResult } from '../../domain/site-check';
import { tellTab } from '../../platform/tabs';
import { CopyDialog } from '../components/copy';
import { popupWording } from '../popup/wording';
import { sitesWording } from './wording';

const reportOf = (site: string, findings: SiteCheckResult[]): string =>
  [
    `Keepsake ${browser.runtime.getManifest().version} on ${site}`,
    navigator.userAgent,
    ...findings.map(({ part, outcome, cause }) => `${part}: ${outcome}${cause ? ` (${cause})` : ''}`),
  ].join('\n');

export function CheckDialog({ tabId, site, onClose }: { tabId: number; site: string; onClose(): void }): JSX.Element {
  const words = sitesWording.value;
  const [findings, setFindings] = useState<SiteCheckResult[]>();
  useEffect(() => {
    void tellTab(tabId, { type: 'checkSite' }).then((answer) => setFindings((answer ?? []) as SiteCheckResult[]));
  }, [tabId]);

  return (
    <CopyDialog
      title={popupWording.value.checkSite}
      action={words.copy}
      text={findings?.length ? reportOf(site, findings) : undefined}
      onClose={onClose}
    >
      <div role="status">
        {!findings?.length && <p>{findings ? words.noAnswer : words.checking}</p>}
        {findings?.map(({ part, outcome }) => (
          <p key={part} class="finding">
            {words.parts[part]}
            <span class={outcome}>{words.outcomes[outcome]}</span>
          </p>
        ))}
      </div>
      {findings?.some(({ outcome }) => outcome === 'untested') && <p class="caption">{words.untestedHint}</p>}
      <p class="caption">{words.checkHint}</p>
    </CopyDialog>
  );
}
