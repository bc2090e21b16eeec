// Sends a client's request to the right browser profile.
import type {
  ClientReplies,
  ClientRequestOf,
  ClientRequestType,
  ClientStatus,
} from '../../src/domain/companion/client-requests';
import { callHost, HostGone } from '../socket/call';
import { readHostRecords, type HostRecord } from '../socket/host-records';

const CLOSED =
  'Keepsake cannot be reached: the browser is closed, or the companion is turned off in Keepsake’s library. ' +
  'Nothing was read or saved.';

export type Ask = <Type extends ClientRequestType>(
  type: Type,
  request: ClientRequestOf<Type>,
) => Promise<ClientReplies[Type]>;

interface Running {
  host: HostRecord;
  status?: ClientStatus;
  error?: unknown;
}

async function runningHosts(folder: string, client: string, patienceMs: number): Promise<Running[]> {
  const hosts = readHostRecords(folder);
  if (hosts.length === 1) return [{ host: hosts[0]! }];
  const asked = hosts.map((host) =>
    callHost(host, 'status', { client }, patienceMs).then(
      (status): Running => ({ host, status: status as ClientStatus }),
      (error: unknown): Running => ({ host, error }),
    ),
  );
  return (await Promise.all(asked)).filter(({ error }) => !(error instanceof HostGone));
}

/** Picks the profile that allowed the client most recently. Using only one avoids mixed results and duplicate saves. */
async function chooseHost(folder: string, client: string, patienceMs: number): Promise<HostRecord> {
  const running = await runningHosts(folder, client, patienceMs);
  const allowedAt = ({ status }: Running): number => status?.allowedAt ?? -1;
  const [latest] = running.toSorted((a, b) => allowedAt(b) - allowedAt(a));
  if (!latest) throw new Error(CLOSED);
  if (allowedAt(latest) >= 0 || (running.length === 1 && !latest.error)) return latest.host;

  // No profile allows the client. An empty request makes each profile ask its user, and returns the reason for
  // refusing.
  const reasons = running.map(async ({ host, error }) => {
    const request = { client, message: '', patienceMs: 0 } satisfies ClientRequestOf<'recall'>;
    const refusal = error ?? (await callHost(host, 'recall', request, patienceMs).catch((failure: unknown) => failure));
    return `${host.browser}: ${refusal instanceof Error ? refusal.message : 'Try again.'}`;
  });
  throw new Error((await Promise.all(reasons)).join('\n'));
}

export interface Patience {
  /** How long to wait for each profile to report whether it allows the client. */
  choosingMs: number;
  answerMs: number;
}

/** All requests made through the returned function go to the same profile. */
export async function connect(folder: string, client: string, { choosingMs, answerMs }: Patience): Promise<Ask> {
  const host = await chooseHost(folder, client, choosingMs);
  return (type, request) =>
    callHost(host, type, request, answerMs).catch((error: unknown) => {
      throw error instanceof HostGone ? new Error(CLOSED) : error;
    }) as Promise<never>;
}
