import type { JSX } from 'preact';
import { Link, Main, RecentChats, start } from '../../app/frame';
import { visit } from '../../app/state';
import { PROJECTS } from '../switches';
import { Composer } from './composer';
import { merged, switches } from './switches';
import { Transcript } from './transcript';

const isIncognito = (): boolean => new URLSearchParams(location.search).has('incognito');
const idInPath = (kind: 'chat' | 'project'): string | undefined => location.pathname.split(`/${kind}/`)[1];

function App(): JSX.Element {
  const project = Object.entries(PROJECTS).find(([, id]) => id === idInPath('project'))?.[0];
  return (
    <>
      <nav>
        <strong>Stand-in</strong>
        <Link class="new-chat" to="/new">
          New chat
        </Link>
        <Link class="private-chat" to={merged ? '/new?incognito' : '/new?incognito=true'}>
          Incognito chat
        </Link>
        <h2>Projects</h2>
        {Object.entries(PROJECTS).map(([name, id]) => (
          <Link to={`/project/${id}`}>{name}</Link>
        ))}
        <RecentChats />
      </nav>
      <Main key={visit.value} heading={isIncognito() ? 'Incognito chat' : project} transcript={<Transcript />}>
        <Composer />
      </Main>
    </>
  );
}

start(App, {
  chatId: () => idInPath('chat'),
  details: () => ({ account: switches.organisation, project: idInPath('project'), temporary: isIncognito() }),
  adopt(id) {
    const incognito = isIncognito();
    if (incognito) sessionStorage.setItem('incognito_temporary_conversation_uuid', JSON.stringify({ uuid: id }));
    if (merged || !incognito) history.pushState(null, '', `/chat/${id}${incognito ? '?incognito' : ''}`);
  },
});
