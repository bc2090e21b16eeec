// Sends a client's request to the right browser profile.
import type {
  ClientReplies,
  ClientRequestOf,
  ClientRequestType,
  ClientStatus,
} from '../../src/domain/companion/client-requests';
import { callHost, HostGone } from '../socket/call';
import { readHostRecords, type HostRecord } from '../socket/host-records';

const UNREACHABLE =
  'Keepsake cannot be reached: the browser is closed, or the companion is turned off in Keepsake’s library. ' +
  'Nothing was read or saved.';

export type Ask = <Type extends ClientRequestType>(
  type: Type,
  request: ClientRequestOf<Type>,
) => Promise<ClientReplies[Type]>;

interface RunningHost {
  host: HostRecord;
  status?: ClientStatus;
  error?: unknown;
}

async function runningHosts(folder: string, client: string, timeoutMs: number): Promise<RunningHost[]> {
  const hosts = readHostRecords(folder);
  if (hosts.length === 1) return [{ host: hosts[0]! }];
  const asked = hosts.map((host) =>
    callHost(host, 'status', { client }, timeoutMs).then(
      (status): RunningHost => ({ host, status: status as ClientStatus }),
      (error: unknown): RunningHost => ({ host, error }),
    ),
  );
  return (await Promise.all(asked)).filter(({ error }) => !(error instanceof HostGone));
}

/** Picks the profile that allowed the client most recently. Using only one avoids mixed results and duplicate saves. */
async function chooseHost(folder: string, client: string, timeoutMs: number): Promise<HostRecord> {
  const running = await runningHosts(folder, client, timeoutMs);
  const allowedAt = ({ status }: RunningHost): number => status?.allowedAt ?? -1;
  const [latest] = running.toSorted((a, b) => allowedAt(b) - allowedAt(a));
  if (!latest) throw new Error(UNREACHABLE);
  if (allowedAt(latest) >= 0 || (running.length === 1 && !latest.error)) return latest.host;

  // No profile allows the client. An empty request makes each profile ask its user, and returns the reason for
  // refusing.
  const reasons = running.map(async ({ host, error }) => {
    const request = { client, message: '', patienceMs: 0 } satisfies ClientRequestOf<'recall'>;
    const refusal = error ?? (await callHost(host, 'recall', request, timeoutMs).catch((failure: unknown) => failure));
    return `${host.browser}: ${refusal instanceof Error ? refusal.message : 'Try again.'}`;
  });
  throw new Error((await Promise.all(reasons)).join('\n'));
}

export interface Timeouts {
  /** How long to wait for each profile to report whether it allows the client. */
  choosingMs: number;
  answerMs: number;
}

/** All requests made through the returned function go to the same profile. */
export async function connect(folder: string, client: string, { choosingMs, answerMs }: Timeouts): Promise<Ask> {
  const host = await chooseHost(folder, client, choosingMs);
  return (type, request) =>
    callHost(host, type, request, answerMs).catch((error: unknown) => {
      throw error instanceof HostGone ? new Error(UNREACHABLE) : error;
    }) as Promise<never>;
}
