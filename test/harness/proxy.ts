import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import type { Served } from '../stand-in/serve';

/** Firefox cannot map a host name to a port, so it uses a proxy that reaches only the stand-ins. */
export async function startProxy(
  served: Served,
  onProxied?: (host: string) => void,
): Promise<{ port: number; close(): void }> {
  const proxy = createServer((request, response) => {
    onProxied?.(request.headers.host!);
    response.writeHead(403).end();
  });
  proxy.on('connect', (request, socket) => {
    onProxied?.(request.url!.split(':')[0]!);
    if (!served.hosts.some((host) => request.url === `${host}:443`)) return socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(served.port, '127.0.0.1'), socket, () => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { port: (proxy.address() as AddressInfo).port, close: () => proxy.close() };
}
