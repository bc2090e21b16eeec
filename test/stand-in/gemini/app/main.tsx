import type { JSX } from 'preact';
import { Link, Main, RecentChats, start } from '../../app/frame';
import { visit } from '../../app/state';
import { pageSwitches } from '../../app/switches';
import type { Switches } from '../switches';
import { Composer } from './composer';
import { Custom } from './element';
import './style.css';
import { Transcript } from './transcript';

const { address, accountButton, theme } = pageSwitches as Switches;
const home = `${/^\/u\/\d+/.exec(location.pathname)?.[0] ?? ''}/app`;

const isTemporary = (): boolean => history.state === 'temporary';

/** These links are hidden, because only their markup matters. */
const AccountButton = (): JSX.Element =>
  address ? (
    <a hidden href="https://accounts.google.com/SignOutOptions" aria-label={`Account: Someone\n(${address})`} />
  ) : (
    <a hidden href="https://accounts.google.com/ServiceLogin" aria-label="Sign in" />
  );

const App = (): JSX.Element => (
  <>
    <nav>
      <strong>Stand-in</strong>
      {accountButton && <AccountButton />}
      <Link class="new-chat" to={home}>
        New chat
      </Link>
      <Link class="private-chat" to={home} state="temporary">
        Temporary chat
      </Link>
      <Custom tag="conversations-list">
        <RecentChats />
      </Custom>
    </nav>
    <Custom key={visit.value} tag="chat-window" class={isTemporary() ? 'is-temporary-chat' : undefined}>
      <Main heading={isTemporary() ? 'Temporary chat' : undefined} transcript={<Transcript />}>
        <Composer />
      </Main>
    </Custom>
  </>
);

document.body.classList.add('theme-host', `${theme}-theme`);
start(App, {
  chatId: () => location.pathname.split('/app/')[1],
  details: () => ({ temporary: isTemporary() }),
  adopt: (id) => void (isTemporary() || history.pushState(null, '', `${home}/${id}`)),
});
