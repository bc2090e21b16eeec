import './library.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Logo } from '../components/logo';
import { Notice } from '../components/notice';
import { formatCount } from '../format';
import { useFileDrops } from '../import/take-files';
import { WELCOME_URL } from '../links';
import { overview } from '../overview';
import { saveSettings } from '../save-settings';
import { commonWording } from '../wording';
import { PAGES, type LibraryPage } from './pages';
import { libraryWording } from './wording';

const hash = signal(location.hash);
addEventListener('hashchange', () => (hash.value = location.hash));

function PageLink({ page, isCurrent }: { page: LibraryPage; isCurrent: boolean }): JSX.Element {
  const count = page.count?.() ?? 0;
  return (
    <a href={`#${page.id}`} aria-current={isCurrent ? 'page' : undefined}>
      <page.icon />
      {page.wording.value.title}
      {count > 0 && <span class="caption push">{formatCount(count)}</span>}
    </a>
  );
}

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
  const words = libraryWording.value;
  const current = PAGES.find(({ id }) => `#${id}` === hash.value) ?? PAGES[0]!;
  const { title } = current.wording.value;
  useFileDrops(() => (location.hash = 'import'));
  useEffect(() => void (document.title = `${title} · Keepsake`), [title]);
  return (
    <>
      <nav class="sidebar" aria-label={words.pages}>
        <strong>
          <Logo size={22} />
          Keepsake
        </strong>
        {PAGES.map((page) => (
          <PageLink key={page.id} page={page} isCurrent={page === current} />
        ))}
        <p class="caption">{words.onDevice}</p>
      </nav>
      <main>
        <WhyIdle />
        <current.Content />
      </main>
    </>
  );
}
