import type { ServerResponse } from 'node:http';

export const respond = (response: ServerResponse, type: string, body: string): ServerResponse =>
  response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body);

export const respondJson = (response: ServerResponse, value: unknown): ServerResponse =>
  respond(response, 'application/json', JSON.stringify(value));

export const RETRY_AFTER_MS = 2000;

export const refuse = (response: ServerResponse, status: number): ServerResponse =>
  response.writeHead(status, status === 429 ? { 'retry-after': String(RETRY_AFTER_MS / 1000) } : {}).end();
