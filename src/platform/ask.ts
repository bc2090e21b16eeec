import { browser } from 'wxt/browser';
import type { Envelope, Replies, RequestOf, RequestType } from '../domain/protocol';
import { Refusal } from '../domain/refusal';

/** Sends a request to the engine, waking the background if it sleeps. */
export async function ask<Type extends RequestType>(type: Type, request: RequestOf<Type>): Promise<Replies[Type]> {
  const envelope: Envelope<Replies[Type]> = await browser.runtime.sendMessage({ to: 'engine', type, request });
  if (!('error' in envelope)) return envelope.value;
  throw envelope.code ? new Refusal(envelope.code, envelope.error) : new Error(envelope.error);
}
