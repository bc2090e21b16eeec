// What a client may see, and which of its requests wait for the user's decision.
import { pickBy, uniq, uniqWith } from 'es-toolkit';
import type { Approval, Client, Grant } from '../../domain/client';
import type { Memory } from '../../domain/memory';
import type { ClientMemoryGroup } from '../../domain/protocol/companion';
import { PERSONAL, sameScope, type Scope } from '../../domain/scope';
import type { Profile } from '../../store/tables';
import { isSensitiveMemory } from '../../text/sensitive';
import type { Change } from './change';
import { linkedAccounts, withShared } from './scopes';
import { statusOf, type State } from './state';

export const clientsOf = ({ profile }: State): Client[] => profile.clients ?? [];

/** Returns an empty record for an unknown client. */
export const clientNamed = (state: State, name: string): Client =>
  clientsOf(state).find((client) => client.name === name) ?? { name, asked: {}, approvals: {}, toForget: [] };

/** Also drops the client's references to claims that no longer exist. */
export function saveClient(change: Change, client: Client): void {
  const isStored = (id: string): boolean => Boolean(change.state.graph.claimIndex.get(id));
  const saved = {
    ...client,
    approvals: pickBy(client.approvals, (_, id) => isStored(id)) as Client['approvals'],
    toForget: client.toForget.filter(isStored),
  };
  change.setProfile({ clients: [...clientsOf(change.state).filter(({ name }) => name !== client.name), saved] });
}

/** `workSpaces` are the spaces that the client works in. As in a chat, an isolated space excludes personal memories. */
export function scopesGranted(profile: Profile, { owner, spaces }: Grant, workSpaces: string[]): Scope[] {
  const isIsolated = profile.spaces.some(({ id, isolated }) => isolated && workSpaces.includes(id));
  const personal = spaces.includes(PERSONAL) && !isIsolated ? linkedAccounts(profile, owner) : [];
  const own = [
    ...[...workSpaces, ...spaces].filter((space) => space !== PERSONAL).map((space) => ({ owner, space })),
    ...personal.map((id) => ({ owner: id, space: PERSONAL })),
  ];
  return withShared(profile, uniqWith(own, sameScope));
}

/** A client has no chip in which the user could see the memory before it is sent. */
export const needsApproval = ({ profile }: State, memory: Memory): boolean =>
  isSensitiveMemory(memory) || memory.safety || memory.sending === 'ask' || profile.settings.mode === 'ask';

/** An approval ends when the user later sets the memory to "ask first". */
export function approvalOf({ approvals }: Client, memory: Memory): Approval['answer'] | undefined {
  const approval = approvals[memory.lead];
  const hasEnded =
    approval?.answer === 'approved' && memory.choices.some(({ type, at }) => type === 'sending' && at > approval.at);
  return hasEnded ? undefined : approval?.answer;
}

/** Each list is newest first. */
export function clientMemoryGroupsOf(state: State, client: Client, now: number): Record<ClientMemoryGroup, Memory[]> {
  const { memories } = state.graph;
  const found = (ids: string[]): Memory[] => uniq(ids.flatMap((id) => memories.find(id) ?? [])).toReversed();
  const isInUse = (memory: Memory): boolean => !['superseded', 'archived'].includes(statusOf(state, memory, now));
  const asked = found(Object.keys(client.approvals)).filter(
    (memory) => isInUse(memory) && memory.sending !== 'never' && needsApproval(state, memory),
  );
  const answered = (answer: Approval['answer']): Memory[] => asked.filter((one) => approvalOf(client, one) === answer);
  return {
    'to-forget': found(client.toForget),
    proposed: [...memories.proposed]
      .filter((memory) => memory.proposedBy === client.name && isInUse(memory))
      .toSorted((a, b) => b.createdAt - a.createdAt),
    waiting: answered('waiting'),
    approved: answered('approved'),
    declined: answered('declined'),
  };
}

/** How many decisions the clients are waiting for. */
export const clientQuestionCount = (state: State, now: number): number =>
  clientsOf(state)
    .filter(({ isTurnedAway }) => !isTurnedAway)
    .reduce((count, client) => {
      const { 'to-forget': toForget, proposed, waiting } = clientMemoryGroupsOf(state, client, now);
      return count + Number(!client.grant) + toForget.length + proposed.length + waiting.length;
    }, 0);
