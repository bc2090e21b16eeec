// Lists of one client's memories that need the user's decision, and of those already approved or declined.
import type { JSX } from 'preact';
import type { MemoryRow } from '../../../domain/memory';
import type { ClientMemoryGroup, ClientRow } from '../../../domain/protocol/companion';
import { PERSONAL } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { Button } from '../../components/button';
import { withToast } from '../../components/toast';
import { formatCount } from '../../format';
import { forgetMemories, markMemories, moveMemories } from '../../memory/actions';
import { MemoryContext } from '../../memory/context';
import { spaceName } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { companionWording } from './wording';

type ButtonSpec = [label: string, onClick: () => unknown];

function buttonsFor(
  matter: ClientMemoryGroup,
  { name: client, grant }: ClientRow,
  { id, space }: MemoryRow,
): ButtonSpec[] {
  const [words, { forget: forgetLabel, marks }] = [companionWording.value, memoryWording.value];
  const approvalButton = (isApproved: boolean): ButtonSpec => [
    isApproved ? words.approve : words.decline,
    () => withToast(ask('approveForClient', { client, id, isApproved })),
  ];
  const forget: ButtonSpec = [forgetLabel, () => withToast(forgetMemories([id]))];
  const keepIn = grant?.ties[space] ?? PERSONAL;
  const answers: Record<ClientMemoryGroup, ButtonSpec[]> = {
    'to-forget': [[marks.approve, () => withToast(ask('keepDespiteClient', { client, id }))], forget],
    proposed: [
      [marks.approve, () => markMemories([id], 'approve')],
      [words.keepIn(spaceName(keepIn)), () => withToast(moveMemories([id], keepIn))],
      forget,
    ],
    waiting: [approvalButton(true), approvalButton(false)],
    approved: [approvalButton(false)],
    declined: [approvalButton(true)],
  };
  return answers[matter];
}

export function ClientMemories({
  client,
  matter,
}: {
  client: ClientRow;
  matter: ClientMemoryGroup;
}): JSX.Element | null {
  const memories = client.memories[matter];
  if (memories.length === 0) return null;
  const title = `${companionWording.value.lists[matter]} (${formatCount(memories.length)})`;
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
            {buttonsFor(matter, client, memory).map(([label, onClick]) => (
              <Button aria-label={`${label}: ${memory.text}`} onClick={onClick}>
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
