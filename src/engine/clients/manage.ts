// The user's decisions about clients, made on the extension's pages.
import { mapValues } from 'es-toolkit';
import { isFolder } from '../../domain/client-names';
import type { RequestOf } from '../../domain/protocol';
import type { ClientRow } from '../../domain/protocol/companion';
import { Refusal } from '../../domain/refusal';
import { isShared, PERSONAL } from '../../domain/scope';
import type { Context } from '../context';
import { clientNamed, clientsOf, clientMemoryGroupsOf, saveClient } from '../state/clients';
import { rowOf } from '../state/memory-row';
import { checkClientLimit, grantOf } from './authorise';

export async function listClients(context: Context): Promise<ClientRow[]> {
  const [state, now] = [await context.state(), context.clock()];
  return clientsOf(state)
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((client) => ({
      name: client.name,
      grant: grantOf(state, client),
      isTurnedAway: client.isTurnedAway,
      askedAt: client.askedAt,
      asked: client.asked,
      memories: mapValues(clientMemoryGroupsOf(state, client, now), (found) =>
        found.map((memory) => rowOf(state, memory, now)),
      ),
    }));
}

export function allowClient(context: Context, { client: name, grant }: RequestOf<'allowClient'>): Promise<void> {
  return context.change((change) => {
    const { state, now } = change;
    checkClientLimit(state, name);
    const client = { ...clientNamed(state, name), grant: { ...grant, at: now }, isTurnedAway: undefined };
    if (!grantOf(state, client)) throw new Refusal('space-not-found', 'That account is not known.');
    const own = new Set(state.profile.spaces.flatMap(({ id, owner }) => (owner === grant.owner ? id : [])));
    const isOwn = (space: string): boolean => own.has(space) && !isShared(space);
    const isValid =
      grant.spaces.every((space) => space === PERSONAL || isOwn(space)) &&
      Object.entries(grant.ties).every(([folder, project]) => isFolder(folder) && isOwn(project));
    if (!isValid) throw new Refusal('other-account', 'A client can be given only the spaces of its own account.');
    saveClient(change, client);
  });
}

export const turnAwayClient = (context: Context, { client }: RequestOf<'turnAwayClient'>): Promise<void> =>
  context.change((change) => {
    const revoked = { grant: undefined, approvals: {}, toForget: [] };
    saveClient(change, { ...clientNamed(change.state, client), ...revoked, isTurnedAway: true });
  });

export const removeClient = (context: Context, { client }: RequestOf<'removeClient'>): Promise<void> =>
  context.change((change) =>
    change.setProfile({ clients: clientsOf(change.state).filter(({ name }) => name !== client) }),
  );

export function approveForClient(
  context: Context,
  { client: name, id, isApproved }: RequestOf<'approveForClient'>,
): Promise<void> {
  return context.change((change) => {
    const [client, memory] = [clientNamed(change.state, name), change.state.graph.memories.get(id)];
    const at = Math.max(change.now, ...memory.choices.map((choice) => choice.at));
    const approval = { answer: isApproved ? 'approved' : 'declined', at } as const;
    saveClient(change, { ...client, approvals: { ...client.approvals, [memory.lead]: approval } });
  });
}

export function keepDespiteClient(
  context: Context,
  { client: name, id }: RequestOf<'keepDespiteClient'>,
): Promise<void> {
  return context.change((change) => {
    const { memories } = change.state.graph;
    const [client, kept] = [clientNamed(change.state, name), memories.get(id)];
    saveClient(change, { ...client, toForget: client.toForget.filter((claim) => memories.find(claim) !== kept) });
  });
}
