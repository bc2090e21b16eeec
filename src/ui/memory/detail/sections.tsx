import type { JSX } from 'preact';
import { clientOfSite, clientTitle } from '../../../domain/client-names';
import type { MemoryRow } from '../../../domain/memory';
import type { Evidence } from '../../../domain/protocol/library';
import { siteById } from '../../../sites/catalogue';
import { ChatLink } from '../../components/chat-link';
import { formatDay } from '../../format';
import { MemoryContext } from '../context';
import { KindIcon } from '../labels';
import { memoryWording } from '../wording';

export function Sources({ evidence }: { evidence: Evidence[] }): JSX.Element {
  const words = memoryWording.value;
  return (
    <div class="detail-section">
      <h3 class="caption">{words.sources}</h3>
      <ul class="stack">
        {evidence.map(({ id, text, at, agent, quote, chatTitle, chatUrl, site = '' }) => (
          <li key={id}>
            <blockquote dir="auto">{quote ?? text}</blockquote>
            <p class="source caption">
              <span>{[formatDay(at), siteById(site)?.name].filter(Boolean).join(' · ')} ·</span>
              {chatUrl && <ChatLink url={chatUrl} title={chatTitle} />}
              {clientOfSite(site) && chatTitle}
              {quote === undefined && (agent ? words.notedBy(clientTitle(agent)) : words.byHand)}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface MemoryLinksProps {
  title: string;
  memories: MemoryRow[];
  onOpen(id: string): void;
}

export function MemoryLinks({ title, memories, onOpen }: MemoryLinksProps): JSX.Element | null {
  if (memories.length === 0) return null;
  return (
    <div class="detail-section">
      <h3 class="caption">{title}</h3>
      <ul>
        {memories.map(({ id, kind, text, context, createdAt }) => (
          <li key={id}>
            <button class="relative" onClick={() => onOpen(id)}>
              <KindIcon kind={kind} />
              <span class="one-line" dir="auto">
                {text}
              </span>
              <span class="caption push">{formatDay(createdAt)}</span>
            </button>
            <MemoryContext context={context} isBrief />
          </li>
        ))}
      </ul>
    </div>
  );
}
