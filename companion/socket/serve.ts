// The host side of the socket.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { errorToFailure } from '../../src/domain/envelope';
import { Refusal } from '../../src/domain/refusal';
import { z } from '../../src/domain/zod';
import { frameOf, messagesIn } from './frames';
import { hostsFolder, readHostRecords, recordPath, type HostRecord } from './host-records';

/** The limit on macOS. Node silently truncates a longer path, which could put the socket outside the private folder. */
const MAX_PATH_BYTES = 103;
const IDLE_TIMEOUT_MS = 120_000;

const callSchema = z.object({ type: z.string(), request: z.unknown() });

type Answer = (type: string, request: unknown) => Promise<unknown>;

const random = (bytes: number): string => randomBytes(bytes).toString('hex');

const socketPath = (folder: string, id: string): string => join(hostsFolder(folder), `${id}.sock`);

export function newAddress(folder: string): Pick<HostRecord, 'id' | 'address'> {
  const id = random(4);
  if (process.platform === 'win32') return { id, address: `\\\\.\\pipe\\keepsake-${random(16)}` };
  const address = socketPath(folder, id);
  if (Buffer.byteLength(address) > MAX_PATH_BYTES) throw new Error(`The path ${address} is too long for a socket.`);
  return { id, address };
}

function isToken(shown: unknown, token: string): boolean {
  const bytes = Buffer.from(typeof shown === 'string' ? shown : '');
  return bytes.length === token.length && timingSafeEqual(bytes, Buffer.from(token));
}

async function handleConnection(socket: Socket, record: HostRecord, answer: Answer): Promise<void> {
  // A client may disconnect at any moment.
  socket.on('error', () => {}).setTimeout(IDLE_TIMEOUT_MS, () => socket.destroy());
  const messages = messagesIn(socket.iterator({ destroyOnReturn: false }));
  try {
    if (!isToken((await messages.next()).value, record.clientToken)) throw new Refusal('not-allowed', 'Wrong token.');
    socket.write(frameOf(record.hostToken));
    const call = callSchema.safeParse((await messages.next()).value);
    if (!call.success) throw new Refusal('bad-request', 'A request must have a "type" and a "request".');
    socket.end(frameOf({ value: await answer(call.data.type, call.data.request) }));
  } catch (error) {
    socket.end(frameOf(errorToFailure(error)));
  }
  // Discard the remaining input. Otherwise a client that is still writing would never read the error.
  await messages.return();
  socket.resume();
}

function removeFiles(folder: string, id: string): void {
  for (const path of [recordPath(folder, id), socketPath(folder, id)]) rmSync(path, { force: true });
}

function removeIfStale(folder: string, { id, address }: HostRecord): Promise<unknown> {
  const socket = connect(address);
  return once(socket, 'connect').then(
    () => socket.destroy(),
    ({ code }: NodeJS.ErrnoException) => (code === 'ECONNREFUSED' || code === 'ENOENT') && removeFiles(folder, id),
  );
}

/** Listens until the process exits. */
export async function serveClients(
  folder: string,
  extension: Pick<HostRecord, 'browser' | 'version'>,
  answer: Answer,
): Promise<void> {
  const record: HostRecord = { ...extension, ...newAddress(folder), clientToken: random(32), hostToken: random(32) };
  mkdirSync(hostsFolder(folder), { recursive: true, mode: 0o700 });
  chmodSync(hostsFolder(folder), 0o700);
  await Promise.all(readHostRecords(folder).map((other) => removeIfStale(folder, other)));

  process.on('exit', () => removeFiles(folder, record.id));
  const server = createServer((socket) => void handleConnection(socket, record, answer));
  await once(server.listen(record.address), 'listening');
  if (process.platform !== 'win32') chmodSync(record.address, 0o600);
  // The record is written atomically and after listening starts, so a record that cannot be reached is always stale.
  const path = recordPath(folder, record.id);
  writeFileSync(`${path}.new`, JSON.stringify(record), { mode: 0o600 });
  renameSync(`${path}.new`, path);
}
