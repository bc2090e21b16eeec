import { browser } from 'wxt/browser';
import { failureToError, type Envelope } from '../domain/envelope';
import type { Replies, RequestOf, RequestType } from '../domain/protocol';

/** Sends a request to the engine, waking the background if it sleeps. */
export async function ask<Type extends RequestType>(type: Type, request: RequestOf<Type>): Promise<Replies[Type]> {
  const envelope: Envelope<Replies[Type]> = await browser.runtime.sendMessage({ to: 'engine', type, request });
  if (!('error' in envelope)) return envelope.value;
  throw failureToError(envelope);
}
