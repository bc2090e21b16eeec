import './library.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Banner } from '../components/banner';
import { withToast } from '../components/toast';
import { offerTracesFromChat } from '../forgetting/from-chat';
import { useFileDrops } from '../import/file-drops';
import { WELCOME_URL } from '../links';
import { locationHash } from '../location-hash';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { commonWording } from '../wording';
import { PAGES } from './pages';
import { Sidebar } from './sidebar';
import { libraryWording } from './wording';

function InactiveBanner(): JSX.Element | null {
  const { consented, pausedUntil } = overview.value.settings;
  const { notSetUp, setUp } = commonWording.value;
  const { paused, resume } = libraryWording.value;
  if (!consented)
    return <Banner message={notSetUp} action={{ label: setUp, run: () => location.assign(WELCOME_URL) }} />;
  if (pausedUntil <= Date.now()) return null;
  return <Banner message={paused} action={{ label: resume, run: () => saveSettings({ pausedUntil: 0 }) }} />;
}

export function Library(): JSX.Element {
  const current = PAGES.find(({ id }) => id === locationHash.value) ?? PAGES[0]!;
  const { title } = current.wording.value;
  useEffect(() => void withToast(offerTracesFromChat()), []);
  useFileDrops(() => (location.hash = 'import'));
  useEffect(() => void (document.title = `${title} · Keepsake`), [title]);
  return (
    <>
      <Sidebar current={current} />
      <main>
        <InactiveBanner />
        <current.Content />
      </main>
    </>
  );
}
