import type { JSX } from 'preact';
import { Link, Main, RecentChats, start } from '../../app/frame';
import { visit } from '../../app/state';
import { PROJECT } from '../switches';
import { Composer } from './composer';
import { LeftOvers } from './left-overs';
import { switches } from './switches';
import { Transcript } from './transcript';

const PROVISIONAL_MS = 100;

const isTemporary = (): boolean => location.search.includes('temporary-chat=true');
const projectPath = (): string => /^\/g\/[^/]+/.exec(location.pathname)?.[0] ?? '';

const App = (): JSX.Element => (
  <>
    <LeftOvers />
    <nav>
      <strong>Stand-in</strong>
      <Link class="new-chat" to="/">
        New chat
      </Link>
      <Link class="private-chat" to="/?temporary-chat=true">
        Temporary chat
      </Link>
      <h2>Projects</h2>
      <Link to={PROJECT.path}>Report service</Link>
      <RecentChats />
    </nav>
    <Main key={visit.value} heading={isTemporary() ? 'Temporary chat' : undefined} transcript={<Transcript />}>
      <Composer />
    </Main>
  </>
);

document.documentElement.classList.add(switches.theme);
start(App, {
  chatId: () => location.pathname.split('/c/')[1],
  details: () => ({ project: projectPath() ? PROJECT.id : undefined, temporary: isTemporary() }),
  adopt(id) {
    if (isTemporary()) return;
    const provisional = `${projectPath()}/c/local-${id}`;
    history.pushState(null, '', provisional);
    setTimeout(() => {
      if (location.pathname === provisional) history.replaceState(null, '', provisional.replace('local-', ''));
    }, PROVISIONAL_MS);
  },
});
