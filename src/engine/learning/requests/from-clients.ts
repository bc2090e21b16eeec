// An agent can write anything that a client sends, so a client's request to forget only asks the user.
import { union } from 'es-toolkit';
import type { MemoryRequest } from '../../../distil/requests';
import { CLIENT_LIMITS } from '../../../domain/companion/limits';
import type { Embedding } from '../../../domain/model';
import { isShared, sameScope } from '../../../domain/scope';
import type { Change } from '../../state/change';
import { clientNamed, saveClient, scopesGranted } from '../../state/clients';
import { currentClaimOf, likeliest } from './settle';
import { matcherFor, requestSubjectOf } from './subjects';

/** Finds the memories that the request may mean, within the client's grant and `homes`, and lists them for the user. */
export function askUserToForget(
  change: Change,
  { client: name, homes }: { client: string; homes: string[] },
  request: Pick<MemoryRequest, 'subject' | 'isWide'>,
  embedding: Embedding,
): void {
  const { state } = change;
  const { claimIndex } = state.graph;
  const client = clientNamed(state, name);
  if (!client.grant) return;
  const scopes = scopesGranted(state.profile, client.grant, homes).filter(({ space }) => !isShared(space));
  const match = matcherFor({ id: name, subject: requestSubjectOf(name, request, embedding) }, ({ claim }) =>
    claimIndex.vectorOf(claim.id),
  );
  const matches = claimIndex
    .all()
    .filter(({ claim }) => scopes.some((scope) => sameScope(scope, claim)))
    .flatMap((stored) => match(stored) ?? [])
    .toSorted((a, b) => b.similarity - a.similarity);
  const meant = likeliest(state, matches)
    .slice(0, CLIENT_LIMITS.questions)
    .map(({ stored }) => currentClaimOf(state, stored).claim.id);
  saveClient(change, { ...client, toForget: union(client.toForget, meant).slice(-CLIENT_LIMITS.questions) });
}
