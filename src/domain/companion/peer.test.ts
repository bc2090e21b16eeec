import { expect, it } from 'vitest';
import { Refusal } from '../refusal';
import { createPeer, MAX_MESSAGE_BYTES } from './peer';

function connected(answer) {
  const sizes = [];
  const sendTo = (end) => (message) => {
    const json = JSON.stringify(message);
    sizes.push(Buffer.byteLength(json));
    ends[end].receive(JSON.parse(json));
  };
  const ends = [createPeer(sendTo(1), answer), createPeer(sendTo(0), answer)];
  return { one: ends[0], other: ends[1], sizes };
}

it('sends requests in both directions at once, and passes refusals back', async () => {
  const { one, other } = connected(async (type, request) => {
    if (type === 'refuse') throw new Refusal('locked', 'Locked.');
    return request;
  });
  expect(await Promise.all([one.ask('echo', 1), other.ask('echo', 2), one.ask('echo', undefined)])).toEqual([
    1,
    2,
    undefined,
  ]);
  await expect(one.ask('refuse', {})).rejects.toEqual(new Refusal('locked', 'Locked.'));
});

it('refuses a message over the byte limit and keeps working', async () => {
  const long = '字'.repeat(MAX_MESSAGE_BYTES / 2);
  const { one, sizes } = connected(async (type) => (type === 'long' ? long : 'fine'));
  await expect(one.ask('short', long)).rejects.toMatchObject({ code: 'message-too-large' });
  await expect(one.ask('long', {})).rejects.toMatchObject({ code: 'message-too-large' });
  for (const junk of [null, 'text', {}, { id: 99, value: 1 }]) one.receive(junk);
  expect(await one.ask('short', {})).toBe('fine');
  expect(Math.max(...sizes)).toBeLessThan(1000);
});

it('rejects pending and later requests once it is closed', async () => {
  const { one } = connected(() => new Promise(() => {}));
  const waiting = one.ask('slow', {});
  one.close(new Error('Gone.'));
  await expect(waiting).rejects.toThrow('Gone.');
  await expect(one.ask('slow', {})).rejects.toThrow('Gone.');
});
