// The parts of the page that are the same on every stand-in.
import { render, type ComponentChildren, type JSX } from 'preact';
import { chat, followAddress, load, navigate, recent, reply, send, setAddressing, type Addressing } from './state';
import './style.css';
import { words } from './switches';

interface LinkProps {
  to: string;
  children: string;
  class?: string;
  /** The history state, for a kind of page that the URL does not identify. */
  state?: string;
}

export function Link({ to, state, ...rest }: LinkProps): JSX.Element {
  function follow(event: Event): void {
    event.preventDefault();
    navigate(to, state);
  }
  const isCurrent = to === location.pathname + location.search && (state ?? null) === history.state;
  return <a href={to} onClick={follow} aria-current={isCurrent ? 'page' : undefined} {...rest} />;
}

export const RecentChats = (): JSX.Element => (
  <>
    <h2>Recent</h2>
    {recent.value.map(({ path, title }) => (
      <Link to={path}>{title}</Link>
    ))}
  </>
);

interface MainProps {
  heading?: string;
  transcript: ComponentChildren;
  children: ComponentChildren;
}

export const Main = ({ heading, transcript, children }: MainProps): JSX.Element => (
  <main class={chat.value ? undefined : 'blank'}>
    {chat.value ? transcript : <h1>{heading ?? words.greeting}</h1>}
    {children}
    <footer>A local stand-in for {location.host}. Nothing typed here leaves this computer.</footer>
  </main>
);

export const StopButton = (marks: object): JSX.Element => (
  <button type="button" class="stop" aria-label={words.stop} onClick={() => reply.value?.abort()} {...marks}>
    ■
  </button>
);

/**
 * Until the app has loaded, users type in a plain textarea. If they press Enter there, the text is sent after loading.
 */
export function start(App: () => JSX.Element, addressing: Addressing): void {
  const early = document.querySelector<HTMLTextAreaElement>('.early')!;
  let enteredEarly = false;
  early.focus();
  early.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    enteredEarly = true;
  });

  setAddressing(addressing);
  addEventListener('popstate', followAddress);
  void load().then(async () => {
    early.disabled = true;
    render(<App />, document.getElementById('app')!);
    if (enteredEarly) await send(early.value);
  });
}
