import './library.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Notice } from '../components/notice';
import { perform } from '../components/toast';
import { offerTracesFromChat } from '../forgetting/from-chat';
import { useFileDrops } from '../import/take-files';
import { WELCOME_URL } from '../links';
import { locationHash } from '../location-hash';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { commonWording } from '../wording';
import { PAGES } from './pages';
import { Sidebar } from './sidebar';
import { libraryWording } from './wording';

function WhyIdle(): JSX.Element | null {
  const { consented, pausedUntil } = overview.value.settings;
  const { notSetUp, setUp } = commonWording.value;
  const { paused, resume } = libraryWording.value;
  if (!consented)
    return <Notice sentence={notSetUp} action={{ label: setUp, run: () => location.assign(WELCOME_URL) }} />;
  if (pausedUntil <= Date.now()) return null;
  return <Notice sentence={paused} action={{ label: resume, run: () => saveSettings({ pausedUntil: 0 }) }} />;
}

export function Library(): JSX.Element {
  const current = PAGES.find(({ id }) => id === locationHash.value) ?? PAGES[0]!;
  const { title } = current.wording.value;
  useEffect(() => void perform(offerTracesFromChat()), []);
  useFileDrops(() => (location.hash = 'import'));
  useEffect(() => void (document.title = `${title} · Keepsake`), [title]);
  return (
    <>
      <Sidebar current={current} />
      <main>
        <WhyIdle />
        <current.Content />
      </main>
    </>
  );
}
