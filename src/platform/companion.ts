// Keeps a port to the companion open while the user permits it.
import pLimit from 'p-limit';
import pTimeout from 'p-timeout';
import { browser } from 'wxt/browser';
import type { Connection } from '../domain/companion/connection';
import { PROTOCOL_VERSION, type AskHost, type HostReplies } from '../domain/companion/host-requests';
import type { Peer } from '../domain/companion/peer';
import { errorToFailure } from '../domain/envelope';
import { Refusal } from '../domain/refusal';
import { browserName } from './browser-name';
import { isCompanionOn } from './companion-access';
import { openNativePort, type NativePort } from './native-port';

const RETRY_ALARM = 'reach-companion';
const RETRY_MINUTES = { first: 1, most: 60 };
const HELLO_DEADLINE_MS = 10_000;
/** If the host ends again within this time, only the alarm restarts it. That prevents a crash loop. */
const RESTART_GAP_MS = 60_000;

const OUTDATED = {
  'companion-outdated': 'The Keepsake companion is older than the extension. Run its install command again.',
  'extension-outdated': 'The Keepsake extension is older than its companion. Update the extension.',
};

export interface Companion {
  /** Rejects unless the state is `connected`, and if the port ends before the reply. */
  askHost: AskHost;
  /** Connects first, if it is permitted and not yet connected. */
  connection(): Promise<Connection>;
}

interface Hooks {
  /** Answers a request from the host. The request has not been validated yet. */
  answer: Peer['ask'];
  onConnect?(): void;
}

async function profileId(): Promise<string> {
  const { profile } = await browser.storage.local.get<{ profile?: string }>('profile');
  if (profile) return profile;
  const made = crypto.randomUUID();
  await browser.storage.local.set({ profile: made });
  return made;
}

export function keepCompanionConnected({ answer, onConnect }: Hooks): Companion {
  const oneAtATime = pLimit(1);
  let open: { port: NativePort; state: Connection['state'] } | undefined;
  let restartedAt = -Infinity;

  function checkOpen(): NativePort {
    if (open?.state === 'connected') return open.port;
    const outdated = open && OUTDATED[open.state as keyof typeof OUTDATED];
    throw new Refusal('not-allowed', outdated ?? 'The companion is not connected.');
  }

  function onDrop(): void {
    if (!open) return;
    open = undefined;
    const mayRestart = Date.now() - restartedAt > RESTART_GAP_MS;
    restartedAt = Date.now();
    void (mayRestart ? connection() : retryLater());
  }

  async function connect(): Promise<Connection> {
    const hello = { version: PROTOCOL_VERSION, profile: await profileId(), browser: browserName() };
    // A client's request can arrive right after the reply to `hello`, so it waits until connecting has finished.
    const port = openNativePort((type, request) => oneAtATime(checkOpen).then(() => answer(type, request)), onDrop);
    try {
      const reply = await pTimeout(port.ask('hello', hello), { milliseconds: HELLO_DEADLINE_MS });
      const ahead = (reply as HostReplies['hello']).version - PROTOCOL_VERSION;
      open = { port, state: ahead === 0 ? 'connected' : ahead > 0 ? 'extension-outdated' : 'companion-outdated' };
      if (ahead === 0) onConnect?.();
      return { state: open.state };
    } catch (error) {
      port.close();
      return { state: 'unreachable', cause: errorToFailure(error).error };
    }
  }

  async function matchPermission(): Promise<Connection> {
    const isOn = await isCompanionOn();
    if (isOn && open?.state === 'connected') return { state: 'connected' };
    // Revoking the permission leaves the host running. An outdated host may have been replaced on the disk.
    open?.port.close();
    open = undefined;
    if (!isOn) return { state: 'off' };
    return 'connectNative' in browser.runtime ? connect() : { state: 'needs-restart' };
  }

  async function retryLater(): Promise<void> {
    if (!(await browser.alarms.get(RETRY_ALARM)))
      await browser.alarms.create(RETRY_ALARM, { periodInMinutes: RETRY_MINUTES.first });
  }

  const connection = (): Promise<Connection> =>
    oneAtATime(async () => {
      const now = await matchPermission();
      await (now.state === 'connected' || now.state === 'off' ? browser.alarms.clear(RETRY_ALARM) : retryLater());
      return now;
    });

  browser.alarms.onAlarm.addListener(({ name, periodInMinutes = RETRY_MINUTES.first }) => {
    if (name !== RETRY_ALARM) return;
    void browser.alarms.create(RETRY_ALARM, { periodInMinutes: Math.min(2 * periodInMinutes, RETRY_MINUTES.most) });
    void connection();
  });
  browser.permissions.onAdded.addListener(() => void connection());
  browser.permissions.onRemoved.addListener(() => void connection());
  void connection();

  return { askHost: (async (type, request) => checkOpen().ask(type, request)) as AskHost, connection };
}
