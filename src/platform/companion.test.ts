// Faults that are hard to cause in a real browser. The browser tests cover the rest.
import { beforeEach, expect, it, vi } from 'vitest';
import { PROTOCOL_VERSION } from '../domain/companion/host-requests';
import { createPeer } from '../domain/companion/peer';
import { keepCompanionConnected } from './companion';

const browser = vi.hoisted(() => ({}));
vi.mock('wxt/browser', () => ({ browser }));
vi.stubGlobal('navigator', {});

function event() {
  const listeners = [];
  return { addListener: (one) => listeners.push(one), fire: (value?) => listeners.forEach((one) => one(value)) };
}

let hosts, alarms, version;

function connectNative() {
  const port = {
    onMessage: event(),
    onDisconnect: event(),
    disconnect() {},
    postMessage: (sent) => host.receive(sent),
  };
  const host = createPeer(port.onMessage.fire, async (_, { profile }) => {
    if (version === undefined) port.onDisconnect.fire(Object.assign(port, { error: new Error('No such host.') }));
    else hosts.push({ ask: host.ask, end: port.onDisconnect.fire, profile });
    return { version };
  });
  return port;
}

beforeEach(() => {
  [hosts, alarms, version] = [[], new Map(), PROTOCOL_VERSION];
  const stored = {};
  Object.assign(browser, {
    runtime: { connectNative },
    storage: { local: { get: async () => stored, set: async (values) => Object.assign(stored, values) } },
    permissions: { contains: async () => true, onAdded: event(), onRemoved: event() },
    alarms: {
      get: async (name) => alarms.get(name),
      create: async (name, alarm) => alarms.set(name, { name, ...alarm }),
      clear: async (name) => alarms.delete(name),
      onAlarm: event(),
    },
  });
});

const start = () => keepCompanionConnected({ answer: async () => 'served' });
const ring = () => browser.alarms.onAlarm.fire([...alarms.values()][0]);

it.each([
  [-1, 'companion-outdated', 'install command again'],
  [1, 'extension-outdated', 'Update the extension'],
])('serves no host that is %i version away, and says which end to update', async (ahead, state, advice) => {
  version += ahead;
  expect(await start().connection()).toEqual({ state });
  await expect(hosts.at(-1).ask('status', {})).rejects.toThrow(advice);
});

it('asks for a restart where the background lacks native messaging', async () => {
  browser.runtime = {};
  expect(await start().connection()).toEqual({ state: 'needs-restart' });
});

it('tries a missing host less and less often, until it is there', async () => {
  version = undefined;
  const companion = start();
  expect(await companion.connection()).toEqual({ state: 'unreachable', cause: 'No such host.' });
  ring();
  ring();
  expect([...alarms.values()]).toMatchObject([{ periodInMinutes: 4 }]);
  version = PROTOCOL_VERSION;
  ring();
  await expect.poll(() => alarms.size).toBe(0);
  expect(await hosts[0].ask('status', {})).toBe('served');
});

it('restarts an ended host with the same profile, and waits for the alarm if it ends again', async () => {
  const companion = start();
  await companion.connection();
  hosts[0].end();
  await companion.connection();
  expect(hosts.map(({ profile }) => profile)).toEqual([expect.any(String), hosts[0].profile]);
  hosts[1].end();
  await expect.poll(() => alarms.size).toBe(1);
  expect(hosts).toHaveLength(2);
  await expect(companion.askHost('hello', {})).rejects.toThrow('not connected');
});
