import './sidebar.css';
import type { JSX } from 'preact';
import { Logo } from '../components/logo';
import { formatCount } from '../format';
import { overview } from '../overview';
import { PAGE_GROUPS, type LibraryPage } from './pages';
import { libraryWording } from './wording';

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

/** Replaces the links in a narrow window. */
function PagePicker({ current }: { current: LibraryPage }): JSX.Element {
  const words = libraryWording.value;
  return (
    <select
      class="input push"
      aria-label={words.page}
      onChange={(event) => (location.hash = event.currentTarget.value)}
    >
      {PAGE_GROUPS.map(({ name, pages }) => (
        <optgroup label={words.groups[name]}>
          {pages.map(({ id, wording, count }) => (
            <option value={id} selected={id === current.id}>
              {wording.value.title}
              {!!count?.() && ` (${formatCount(count())})`}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function Sidebar({ current }: { current: LibraryPage }): JSX.Element {
  const words = libraryWording.value;
  return (
    <nav class="sidebar" aria-label={words.pages}>
      <strong>
        <Logo size={22} />
        Keepsake
      </strong>
      {PAGE_GROUPS.map(({ name, pages }) => (
        <div key={name} role="group" aria-labelledby={`group-${name}`}>
          <p id={`group-${name}`} class="group-name">
            {words.groups[name]}
          </p>
          {pages.map((page) => (
            <PageLink key={page.id} page={page} isCurrent={page === current} />
          ))}
        </div>
      ))}
      <PagePicker current={current} />
      <p class="caption">{overview.value.sync === 'off' ? words.onDevice : words.synced}</p>
    </nav>
  );
}
