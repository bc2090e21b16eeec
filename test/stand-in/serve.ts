import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { generate } from 'selfsigned';
import type { StandIn } from './stand-in';

export interface Served {
  hosts: string[];
  port: number;
  /** The hash of the temporary certificate's key, so that Chromium can trust only that certificate. */
  keyHash: string;
  close(): void;
}

export async function serve(sites: StandIn[]): Promise<Served> {
  const hosts = sites.map(({ host }) => host);
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'Stand-in' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: hosts.map((value) => ({ type: 2, value })) }],
  });
  const server = createServer({ key, cert }, (request, response) =>
    sites.find(({ host }) => host === request.headers.host)?.handle(request, response),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const publicKey = new X509Certificate(cert).publicKey.export({ type: 'spki', format: 'der' });
  return {
    hosts,
    port: (server.address() as AddressInfo).port,
    keyHash: createHash('sha256').update(publicKey).digest('base64'),
    close: () => server.close().closeAllConnections(),
  };
}
