// The client side of the socket. Each connection exchanges tokens, then carries one request.
import { connect } from 'node:net';
import { failureToError, type Envelope } from '../../src/domain/envelope';
import { frameOf, messagesIn } from './frames';
import type { HostRecord } from './host-records';

/** Tells the host to exit. It is the only request that is not forwarded to the extension. */
export const STOP = 'stopHost';

/** The request did not reach a host, so it changed nothing. */
export class HostGone extends Error {}

export async function callHost(host: HostRecord, type: string, request: unknown, timeoutMs: number): Promise<unknown> {
  const frame = frameOf({ type, request });
  const socket = connect(host.address);
  const timeout = new Error('The browser did not answer in time.');
  const timer = setTimeout(() => socket.destroy(timeout), timeoutMs);
  const replies = messagesIn(socket);
  try {
    socket.write(frameOf(host.clientToken));
    const greeting = await replies.next().catch((error: unknown) => {
      if (error === timeout) throw error;
    });
    if (greeting?.value !== host.hostToken) throw new HostGone('The browser has closed.');
    socket.write(frame);
    const reply = (await replies.next()).value as Envelope<unknown> | undefined;
    if (!reply) throw new Error('The browser closed before it answered.');
    if ('error' in reply) throw failureToError(reply);
    return reply.value;
  } finally {
    clearTimeout(timer);
    socket.destroy();
  }
}
