// The message format of native messaging, also used on the socket: a 32-bit length, then that many bytes of JSON.
import { MAX_MESSAGE_BYTES } from '../../src/domain/companion/peer';
import { Refusal } from '../../src/domain/refusal';

const HEADER_BYTES = 4;

function checkLength(bytes: number): number {
  if (bytes <= MAX_MESSAGE_BYTES) return bytes;
  throw new Refusal('message-too-large', `The message has ${bytes} bytes. The limit is 1 MiB.`);
}

export function frameOf(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(checkLength(body.length));
  return Buffer.concat([header, body]);
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refusal('bad-request', 'The message is not JSON.');
  }
}

/** Rejects an oversized message from its header, without buffering the body. */
export async function* messagesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<unknown, void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let bodyBytes: number | undefined;

  function take(bytes: number): Buffer {
    const all = chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
    chunks = [all.subarray(bytes)];
    held -= bytes;
    return all.subarray(0, bytes);
  }

  for await (const chunk of stream) {
    chunks.push(chunk);
    held += chunk.length;
    while (held >= (bodyBytes ?? HEADER_BYTES)) {
      if (bodyBytes === undefined) bodyBytes = checkLength(take(HEADER_BYTES).readUInt32LE());
      else {
        yield parse(take(bodyBytes));
        bodyBytes = undefined;
      }
    }
  }
}
