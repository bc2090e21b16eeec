import { expect, test, vi } from 'vitest';
import { ask } from '../platform/ask';
import { Offer } from './offer';
import { Visit } from './visit';

vi.mock('../platform/ask', () => ({ ask: vi.fn() }));

test('a memory that has just gone is not offered again by an answer that the capture overtook', async () => {
  const [sent, fresh] = [{ id: 'sent' }, { id: 'fresh' }];
  const visit = new Visit({ isChat: true, isPrivate: false });
  visit.place.value = { site: 'test', account: 'me', project: 'none' };
  visit.state.value = { recalling: true, mode: 'automatic' };
  visit.choices.noteSent([sent]);
  ask.mockResolvedValue({ items: [sent, fresh], partial: false });

  const answer = new Offer(visit).fetch('And another?', 1000);
  visit.choices.sentSinceCapture.clear();
  expect((await answer).items).toMatchObject([fresh]);
});
