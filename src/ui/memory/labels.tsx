// The icons and badges next to a memory's text.
import './labels.css';
import { Heart, Info, Pin, Signpost } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Kind } from '../../domain/claim';
import type { MemoryRow, Status } from '../../domain/memory';
import { isShared, PERSONAL } from '../../domain/scope';
import { siteById } from '../../sites/catalogue';
import { overview } from '../overview';
import { spaceName } from './scopes';
import { memoryWording } from './wording';

const KIND_ICONS = { preference: Heart, fact: Info, decision: Signpost };

export function KindIcon({ kind }: { kind: Kind }): JSX.Element {
  const Icon = KIND_ICONS[kind];
  const name = memoryWording.value.kinds[kind];
  return (
    <span class="mark" style={{ color: `var(--${kind})` }} role="img" aria-label={name} title={name}>
      <Icon />
    </span>
  );
}

/** Badges for a memory's unusual properties. The status `listStatus` gets no badge. */
export function Badges({ memory, listStatus = 'active' }: { memory: MemoryRow; listStatus?: Status }): JSX.Element {
  const words = memoryWording.value;
  const { pinned, status, space, sending, learnedOn = '' } = memory;
  const site = overview.value.owners.some((account) => account.site !== learnedOn) && siteById(learnedOn);
  return (
    <>
      {pinned && (
        <span class="mark pin" role="img" aria-label={words.pinned} title={words.pinned}>
          <Pin />
        </span>
      )}
      {status !== listStatus && <span class={`badge ${status}`}>{words.statuses[status]}</span>}
      {sending !== 'automatic' && <span class="badge">{words.rules[sending]}</span>}
      {memory.proposedBy && <span class="badge">{words.proposed}</span>}
      {isShared(space) && <span class="badge">{words.shared}</span>}
      {space !== PERSONAL && (
        <span class="badge one-line" title={spaceName(space)}>
          {spaceName(space)}
        </span>
      )}
      {site && (
        <span class="badge" title={words.learnedOn(site.name)}>
          {site.name}
        </span>
      )}
    </>
  );
}
