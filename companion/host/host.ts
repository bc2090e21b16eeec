// The native-messaging host that a browser starts. It forwards clients' requests to the extension, which decides what
// they get.
import { once } from 'es-toolkit';
import {
  hostRequests,
  PROTOCOL_VERSION,
  type HostReplies,
  type HostRequestOf,
  type HostRequestType,
} from '../../src/domain/companion/host-requests';
import { createPeer } from '../../src/domain/companion/peer';
import { parseRequest } from '../../src/domain/parse-request';
import { STOP } from '../socket/call';
import { frameOf, messagesIn } from '../socket/frames';
import { serveClients } from '../socket/serve';
import { folderHandlers } from '../sync-folder/handlers';

type HostHandlers = { [Type in HostRequestType]: (request: HostRequestOf<Type>) => Promise<HostReplies[Type]> };

export async function runHost(folder: string): Promise<void> {
  const handlers: HostHandlers = {
    hello: once(async ({ browser, version }) => {
      await serveClients(folder, { browser, version }, answerClient);
      return { version: PROTOCOL_VERSION };
    }),
    ...folderHandlers,
  };

  const extension = createPeer(
    (message) => process.stdout.write(frameOf(message)),
    async (type, request) => {
      const parsed = parseRequest(hostRequests, type, request);
      return (handlers[parsed.type] as (request: unknown) => Promise<unknown>)(parsed.request);
    },
  );

  async function answerClient(type: string, request: unknown): Promise<unknown> {
    return type === STOP ? process.exit() : extension.ask(type, request);
  }

  // The "exit" listener removes the socket, and it does not run if a signal kills the process.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => process.exit());
  process.stdout.on('error', () => process.exit());
  for await (const message of messagesIn(process.stdin)) extension.receive(message);
  process.exit();
}
