// Lists of one client's memories that need the user's decision, and of those already approved or declined.
import type { JSX } from 'preact';
import type { MemoryRow } from '../../../domain/memory';
import type { ClientMatter, ClientRow } from '../../../domain/protocol/companion';
import { PERSONAL } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { perform } from '../../components/toast';
import { formatCount } from '../../format';
import { forgetMemories, markMemories, moveMemories } from '../../memory/actions';
import { MemoryContext } from '../../memory/context';
import { spaceName } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { companionWording } from './wording';

type Answer = [label: string, give: () => unknown];

function answersTo(matter: ClientMatter, { name: client, grant }: ClientRow, { id, space }: MemoryRow): Answer[] {
  const [words, { forget: forgetLabel, marks }] = [companionWording.value, memoryWording.value];
  const approving = (isApproved: boolean): Answer => [
    isApproved ? words.approve : words.decline,
    () => perform(ask('approveForClient', { client, id, isApproved })),
  ];
  const forget: Answer = [forgetLabel, () => perform(forgetMemories([id]))];
  const wider = grant?.ties[space] ?? PERSONAL;
  const answers: Record<ClientMatter, Answer[]> = {
    'to-forget': [[marks.approve, () => perform(ask('keepDespiteClient', { client, id }))], forget],
    proposed: [
      [marks.approve, () => markMemories([id], 'approve')],
      [words.keepIn(spaceName(wider)), () => perform(moveMemories([id], wider))],
      forget,
    ],
    waiting: [approving(true), approving(false)],
    approved: [approving(false)],
    declined: [approving(true)],
  };
  return answers[matter];
}

export function Matter({ client, matter }: { client: ClientRow; matter: ClientMatter }): JSX.Element | null {
  const memories = client.memories[matter];
  if (memories.length === 0) return null;
  const title = `${companionWording.value.matters[matter]} (${formatCount(memories.length)})`;
  const list = (
    <ul>
      {memories.map((memory) => (
        <li key={memory.id} class="field">
          <div>
            <p dir="auto">{memory.text}</p>
            <MemoryContext context={memory.context} />
            <bdi class="caption">{spaceName(memory.space)}</bdi>
          </div>
          <div class="cluster">
            {answersTo(matter, client, memory).map(([label, give]) => (
              <Button aria-label={`${label}: ${memory.text}`} onClick={give}>
                {label}
              </Button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
  return matter === 'approved' || matter === 'declined' ? (
    <details class="client-matter">
      <summary>{title}</summary>
      {list}
    </details>
  ) : (
    <div class="client-matter">
      <h3>{title}</h3>
      {list}
    </div>
  );
}
