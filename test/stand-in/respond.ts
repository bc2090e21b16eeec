import type { ServerResponse } from 'node:http';

export const respond = (response: ServerResponse, type: string, body: string): ServerResponse =>
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body);

export const respondJson = (response: ServerResponse, value: unknown): ServerResponse =>
  respond(response, 'application/json', JSON.stringify(value));
