// Requests and replies in both directions over one JSON channel. Both the extension and the companion use it.
import { failureToError, errorToFailure, type Envelope } from '../envelope';
import { Refusal } from '../refusal';

/** The browser closes the port if the host sends a larger message. We apply the limit in both directions. */
export const MAX_MESSAGE_BYTES = 1024 * 1024;

/** Each end numbers its own requests. A message with a `type` is a request, and any other is a reply. */
export type PeerMessage = { id: number } & ({ type: string; request: unknown } | Envelope<unknown>);

export interface Peer {
  /** Rejects with a `Refusal` if the other end gave a code. */
  ask(type: string, request: unknown): Promise<unknown>;
  /** Call this for each incoming message. A message without an id is ignored. */
  receive(message: unknown): void;
  /** Rejects all pending and future requests. */
  close(reason: Error): void;
}

function checkSize(message: PeerMessage): PeerMessage {
  if (new TextEncoder().encode(JSON.stringify(message)).length <= MAX_MESSAGE_BYTES) return message;
  throw new Refusal('message-too-large', 'A message between Keepsake and its companion can have at most 1 MiB.');
}

const isMessage = (value: unknown): value is PeerMessage =>
  typeof value === 'object' && value !== null && 'id' in value && Number.isSafeInteger(value.id);

export function createPeer(
  send: (message: PeerMessage) => void,
  answer: (type: string, request: unknown) => Promise<unknown>,
): Peer {
  const pending = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  let lastId = 0;
  let closedBy: Error | undefined;

  async function replyTo(id: number, type: string, request: unknown): Promise<PeerMessage> {
    try {
      return checkSize({ id, value: await answer(type, request) });
    } catch (error) {
      return { id, ...errorToFailure(error) };
    }
  }

  return {
    ask: (type, request) =>
      new Promise((resolve, reject) => {
        if (closedBy) throw closedBy;
        const id = ++lastId;
        const message = checkSize({ id, type, request });
        pending.set(id, { resolve, reject });
        send(message);
      }),
    receive(message) {
      if (!isMessage(message)) return;
      if ('type' in message) {
        void replyTo(message.id, String(message.type), message.request).then((reply) => closedBy ?? send(reply));
        return;
      }
      const caller = pending.get(message.id);
      pending.delete(message.id);
      if ('error' in message) caller?.reject(failureToError(message));
      else caller?.resolve(message.value);
    },
    close(reason) {
      closedBy = reason;
      for (const { reject } of pending.values()) reject(reason);
      pending.clear();
    },
  };
}
