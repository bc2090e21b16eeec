// Acts as the browser for the companion's host: starts it from the manifest's path, and answers as the extension would.
import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { companionFolderIn } from '../../companion/folder';
import { frameOf, messagesIn } from '../../companion/socket/frames';
import { clientRequests, type ClientHandlers } from '../../src/domain/companion/client-requests';
import { PROTOCOL_VERSION } from '../../src/domain/companion/host-requests';
import { createPeer, type Peer } from '../../src/domain/companion/peer';
import { parseRequest } from '../../src/domain/parse-request';

export interface StandInExtension {
  host: ChildProcess;
  peer: Peer;
  /** The valid requests received so far. */
  heard: { type: string; request: Record<string, unknown> }[];
  ended: Promise<unknown>;
  /** Closes the port, as a browser does. */
  close(): Promise<unknown>;
}

export async function standInExtension(
  home: string,
  handlers: Partial<ClientHandlers>,
  browser: string = 'Chromium',
): Promise<StandInExtension> {
  // An empty environment: the host must find Node and its own folder without one.
  const host = spawn(join(companionFolderIn(home), 'host'), ['chrome-extension://id/'], {
    env: {},
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(host, 'exit');
  const heard: StandInExtension['heard'] = [];
  const peer = createPeer(
    (message) => host.stdin.write(frameOf(message)),
    async (type, request) => {
      const parsed = parseRequest(clientRequests, type, request);
      heard.push(parsed);
      return handlers[parsed.type]?.(parsed.request as never);
    },
  );
  host.stdin.on('error', () => {});
  void (async () => {
    for await (const message of messagesIn(host.stdout)) peer.receive(message);
    peer.close(new Error('The host has ended.'));
  })();
  await peer.ask('hello', { version: PROTOCOL_VERSION, profile: randomUUID(), browser });
  return { host, peer, heard, ended, close: () => (host.stdin.end(), ended) };
}
