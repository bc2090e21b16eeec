import { render, type JSX } from 'preact';
import { PROJECTS } from '../switches';
import { Composer } from './composer';
import { chat, followAddress, idInPath, isIncognito, load, navigate, recent, send, visit } from './state';
import './style.css';
import { merged, switches, words } from './switches';
import { Transcript } from './transcript';

function Link({ to, children }: { to: string; children: string }): JSX.Element {
  function follow(event: Event): void {
    event.preventDefault();
    navigate(to);
  }
  return (
    <a href={to} onClick={follow} aria-current={to === location.pathname + location.search ? 'page' : undefined}>
      {children}
    </a>
  );
}

function App(): JSX.Element {
  const project = Object.entries(PROJECTS).find(([, id]) => id === idInPath('project'))?.[0];
  return (
    <>
      <nav>
        <strong>Stand-in</strong>
        <Link to="/new">New chat</Link>
        <Link to={merged ? '/new?incognito' : '/new?incognito=true'}>Incognito chat</Link>
        <h2>Projects</h2>
        {Object.entries(PROJECTS).map(([name, id]) => (
          <Link to={`/project/${id}`}>{name}</Link>
        ))}
        <h2>Recent</h2>
        {recent.value.map(({ id, title }) => (
          <Link to={`/chat/${id}`}>{title}</Link>
        ))}
      </nav>
      <main key={visit.value} class={chat.value ? undefined : 'blank'}>
        {chat.value ? <Transcript /> : <h1>{isIncognito() ? 'Incognito chat' : (project ?? words.greeting)}</h1>}
        <Composer />
        <footer>A local stand-in for claude.ai. Nothing typed here leaves this computer.</footer>
      </main>
    </>
  );
}

// Until the app has loaded, people type in a plain textarea, and an Enter there is honoured later.
const early = document.querySelector<HTMLTextAreaElement>('#static-composer-input')!;
let enteredEarly = false;
early.focus();
early.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  enteredEarly = true;
});

addEventListener('popstate', followAddress);
setTimeout(async () => {
  await load();
  early.disabled = true;
  render(<App />, document.getElementById('app')!);
  if (enteredEarly) await send(early.value);
}, switches.loadMs);
