import './popup.css';
import { ArrowLeft, Bookmark, Inbox } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../components/button';
import { EmptyState } from '../components/empty-state';
import { lazy } from '../components/lazy';
import { Notice } from '../components/notice';
import { useAsk, useLive } from '../components/use-ask';
import { historyWording } from '../history/wording';
import { leaveFor, libraryUrl, WELCOME_URL } from '../links';
import { memoryWording } from '../memory/wording';
import { overview } from '../overview';
import { commonWording } from '../wording';
import { readActiveTab } from './active-tab';
import { conditionOf } from './condition';
import { Header } from './header';
import { MemoriesView } from './memories-view';
import { CheckButton, SiteDialog } from './site-tools';
import { popupWording } from './wording';

// The popup is reloaded every time it opens, so only its first view is loaded up front.
const ChatView = lazy(async () => (await import('./chat-view')).ChatView);
const HistoryView = lazy(async () => (await import('./history-view')).HistoryView);
const Detail = lazy(async () => (await import('../memory/detail/detail')).Detail);

/** The tab and the model send no change events, so they are polled. */
const LOOK_EVERY_MS = 1000;
const CHAT_VIEW = 1;

const NotSetUp = (): JSX.Element => (
  <EmptyState icon={Bookmark} sentence={commonWording.value.notSetUp}>
    <Button look="primary" onClick={() => leaveFor(WELCOME_URL)}>
      {commonWording.value.setUp}
    </Button>
  </EmptyState>
);

export function Popup(): JSX.Element {
  const words = popupWording.value;
  const { settings, reviewCount } = overview.value;
  const { value: tab } = useLive(readActiveTab, 'tab', LOOK_EVERY_MS);
  const { value: model } = useAsk('modelStatus', {}, LOOK_EVERY_MS);
  const [viewIndex, setViewIndex] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const condition = conditionOf(tab, model);
  const closeDetail = (): void => setOpenId(undefined);

  const views = [
    { title: memoryWording.value.memories, content: <MemoriesView onOpen={setOpenId} /> },
    { title: words.thisChat, content: tab && <ChatView tab={tab} onOpen={setOpenId} /> },
    { title: historyWording.value.title, content: <HistoryView /> },
  ];

  return (
    <>
      <Header condition={condition} chat={tab?.chat} />
      <main>
        {settings.consented ? (
          // The list stays mounted behind the detail panel, so it keeps its scroll position.
          <div class={openId ? 'popup-views covered' : 'popup-views'}>
            {condition.notice && <Notice {...condition.notice} />}
            <nav aria-label={words.views}>
              {views.map(({ title }, index) => (
                <button class="view-tab" aria-current={index === viewIndex} onClick={() => setViewIndex(index)}>
                  {title}
                </button>
              ))}
              {reviewCount > 0 && (
                <Button look="quiet" icon={Inbox} onClick={() => leaveFor(libraryUrl('review'))}>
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
          <Detail
            key={openId}
            id={openId}
            exit={<IconButton icon={ArrowLeft} label={commonWording.value.back} onClick={closeDetail} />}
            onOpen={setOpenId}
            onClose={closeDetail}
          />
        )}
      </main>
    </>
  );
}
