import './popup.css';
import { ArrowLeft, Bookmark, Inbox } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { lazy } from '../components/lazy';
import { Banner } from '../components/banner';
import { useAsk, useLiveQuery } from '../components/use-ask';
import { historyWording } from '../history/wording';
import { libraryUrl, openTabAndClose, WELCOME_URL } from '../links';
import { memoryWording } from '../memory/wording';
import { overview } from '../overview';
import { commonWording } from '../wording';
import { readActiveTab } from './active-tab';
import { popupStatus } from './status';
import { Header } from './header';
import { MemoriesView } from './memories-view';
import { CheckButton, SiteDialog } from './site-tools';
import { popupWording } from './wording';

// The popup is reloaded every time it opens, so only its first view is loaded up front.
const ChatView = lazy(async () => (await import('./chat-view')).ChatView);
const HistoryView = lazy(async () => (await import('./history-view')).HistoryView);
const MemoryPanel = lazy(async () => (await import('../memory/detail/detail')).MemoryPanel);

/** The tab and the model send no change events, so they are polled. */
const POLL_MS = 1000;
const CHAT_VIEW = 1;

const NotSetUp = (): JSX.Element => (
  <EmptyState icon={Bookmark} message={commonWording.value.notSetUp}>
    <Button variant="primary" onClick={() => openTabAndClose(WELCOME_URL)}>
      {commonWording.value.setUp}
    </Button>
  </EmptyState>
);

export function Popup(): JSX.Element {
  const words = popupWording.value;
  const { settings, reviewCount } = overview.value;
  const { value: tab } = useLiveQuery(readActiveTab, 'tab', POLL_MS);
  const { value: model } = useAsk('modelStatus', {}, POLL_MS);
  const [viewIndex, setViewIndex] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const status = popupStatus(tab, model);
  const closeDetail = (): void => setOpenId(undefined);

  const views = [
    { title: memoryWording.value.memories, content: <MemoriesView onOpen={setOpenId} /> },
    { title: words.thisChat, content: tab && <ChatView tab={tab} onOpen={setOpenId} /> },
    { title: historyWording.value.title, content: <HistoryView /> },
  ];

  return (
    <>
      <Header status={status} chat={tab?.chat} />
      <main>
        {settings.consented ? (
          // The list stays mounted behind the detail panel, so it keeps its scroll position.
          <div class={openId ? 'popup-views covered' : 'popup-views'}>
            {status.banner && <Banner {...status.banner} />}
            <nav aria-label={words.views}>
              {views.map(({ title }, index) => (
                <button class="view-tab" aria-current={index === viewIndex} onClick={() => setViewIndex(index)}>
                  {title}
                </button>
              ))}
              {reviewCount > 0 && (
                <Button variant="quiet" icon={Inbox} onClick={() => openTabAndClose(libraryUrl('review'))}>
                  {words.toReview(reviewCount)}
                </Button>
              )}
            </nav>
            {views[viewIndex]!.content}
            {tab?.site && (viewIndex === CHAT_VIEW || tab.state === 'site-changed') && <CheckButton />}
            {tab && <SiteDialog tab={tab} />}
          </div>
        ) : (
          <NotSetUp />
        )}
        {openId && (
          <MemoryPanel
            key={openId}
            id={openId}
            closeButton={<IconButton icon={ArrowLeft} label={commonWording.value.back} onClick={closeDetail} />}
            onOpen={setOpenId}
            onClose={closeDetail}
          />
        )}
      </main>
    </>
  );
}
