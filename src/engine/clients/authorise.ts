// Every client request passes through here. It records the request, and refuses it unless the user has allowed the
// client.
import type { CountedRequestType, Client, Grant } from '../../domain/client';
import { clientTitle } from '../../domain/client-names';
import type { Caller, ClientRequestOf, ClientStatus } from '../../domain/companion/client-requests';
import { CLIENT_LIMITS } from '../../domain/companion/limits';
import { Refusal, unlessLocked } from '../../domain/refusal';
import { NO_ACCOUNT } from '../../domain/scope';
import type { Context } from '../context';
import type { Change } from '../state/change';
import { clientNamed, clientsOf, saveClient } from '../state/clients';
import { isPausedAt } from '../state/pauses';
import type { State } from '../state/state';
import { folderSpaceOf, isFolderRegistered, registerFolder } from './folders';

/** An allowed client in its working folder. */
export interface ClientAccess {
  client: Client;
  grant: Grant;
  /** The folder's own space. */
  folder: string;
  /** The project that the folder is tied to, or else the folder's space. */
  home: string;
}

/** A grant is valid only while its account exists. */
export function grantOf({ profile: { owners } }: State, { grant }: Client): Client['grant'] {
  const isKnown = owners.length === 0 ? grant?.owner === NO_ACCOUNT : owners.some(({ id }) => id === grant?.owner);
  return isKnown ? grant : undefined;
}

function stateOf({ profile }: State, now: number): ClientStatus['state'] {
  if (!profile.settings.consented) return 'not-set-up';
  return isPausedAt(profile.pauses, now) ? 'paused' : 'ready';
}

export function status(context: Context, { client }: ClientRequestOf<'status'>): Promise<ClientStatus> {
  const unlocked = context.state().then((state) => ({
    state: stateOf(state, context.clock()),
    allowedAt: client === undefined ? undefined : grantOf(state, clientNamed(state, client))?.at,
  }));
  return unlessLocked<ClientStatus>(unlocked, { state: 'locked' });
}

function checkRunning(state: State, now: number): void {
  const running = stateOf(state, now);
  if (running === 'not-set-up') throw new Refusal('not-set-up', 'Keepsake has not been set up in the browser yet.');
  if (running === 'paused') throw new Refusal('not-allowed', 'The user has paused Keepsake.');
}

/** Call this again inside the change that acts: the user may have paused or changed the grant while the model ran. */
export function clientAccessOf(state: State, caller: Caller, now: number): ClientAccess {
  checkRunning(state, now);
  const client = clientNamed(state, caller.client);
  const [grant, title] = [grantOf(state, client), clientTitle(client.name)];
  if (client.isTurnedAway) throw new Refusal('not-allowed', `The user has denied ${title} access in Keepsake.`);
  if (!grant) {
    throw new Refusal(
      'not-allowed',
      `Keepsake gives ${title} nothing until the user allows it, in the browser, on the library's Companion page.`,
    );
  }
  const folder = folderSpaceOf(state.profile, grant.owner, caller);
  const tied = state.profile.spaces.find(({ id, owner }) => id === grant.ties[folder] && owner === grant.owner);
  return { client, grant, folder, home: tied?.id ?? folder };
}

export function checkClientLimit(state: State, name: string): void {
  if (clientsOf(state).filter((other) => other.name !== name).length >= CLIENT_LIMITS.clients)
    throw new Refusal(
      'not-allowed',
      `Keepsake lists at most ${CLIENT_LIMITS.clients} clients. Remove one in its library.`,
    );
}

function recordRequest(change: Change, type: CountedRequestType, caller: Caller): void {
  const { state, now } = change;
  checkRunning(state, now);
  checkClientLimit(state, caller.client);
  const client = clientNamed(state, caller.client);
  const grant = grantOf(state, client);
  if (grant) registerFolder(change, grant.owner, caller);
  const asked = { ...client.asked, [type]: (client.asked[type] ?? 0) + 1 };
  saveClient(change, { ...client, grant, askedAt: now, asked });
}

export async function authorise(context: Context, type: CountedRequestType, caller: Caller): Promise<ClientAccess> {
  const state = await context.state();
  const grant = grantOf(state, clientNamed(state, caller.client));
  const isKnown = grant && isFolderRegistered(state.profile, folderSpaceOf(state.profile, grant.owner, caller));
  const recorded = context.change((change) => recordRequest(change, type, caller));
  // For a known folder only a counter is written, so the request need not wait for the write.
  if (isKnown) recorded.catch(() => {});
  else await recorded;
  return clientAccessOf(await context.state(), caller, context.clock());
}
