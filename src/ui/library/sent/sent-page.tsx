import './sent.css';
import { Send } from 'lucide-preact';
import type { JSX } from 'preact';
import { clientTitle } from '../../../domain/client-names';
import { ask } from '../../../platform/ask';
import { ChatLink } from '../../components/chat-link';
import { EmptyState } from '../../components/empty-state';
import { PagedList } from '../../components/paged-list';
import { formatDay, formatTime } from '../../format';
import { PageHeader } from '../page';
import { sentWording } from './wording';

export function SentPage(): JSX.Element {
  const words = sentWording.value;
  return (
    <>
      <PageHeader title={words.title}>
        <p class="faint">{words.lead}</p>
      </PageHeader>
      <PagedList
        label={words.title}
        load={(range) => ask('listSent', range)}
        listKey="sent"
        rowHeight={160}
        empty={<EmptyState icon={Send} message={words.none} />}
      >
        {({ at, block, isShortened, client, chatUrl, chatTitle }, { tabIndex }) => (
          <article class="sent-entry" data-main tabIndex={tabIndex}>
            <p>
              {chatUrl ? (
                <ChatLink url={chatUrl} title={chatTitle} tabIndex={tabIndex} />
              ) : client ? (
                clientTitle(client)
              ) : (
                words.unknownChat
              )}
              <span class="caption push">
                {formatDay(at)} · {formatTime(at)}
              </span>
            </p>
            <pre>{block}</pre>
            {isShortened && <span class="caption">{words.shortened}</span>}
          </article>
        )}
      </PagedList>
    </>
  );
}
