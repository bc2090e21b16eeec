import { expect, test, vi } from 'vitest';
import { ask } from '../platform/ask';
import { DraftRecall } from './draft-recall';
import { Visit } from './visit';

vi.mock('../platform/ask', () => ({ ask: vi.fn() }));

test('a memory that was just sent is not offered again when the chat is captured during the recall', async () => {
  const [sent, fresh] = [{ id: 'sent' }, { id: 'fresh' }];
  const visit = new Visit({ isChat: true, isPrivate: false });
  visit.place.value = { site: 'test', account: 'me', project: 'none' };
  visit.state.value = { recalling: true, mode: 'automatic' };
  visit.choices.recordSent([sent]);
  ask.mockResolvedValue({ items: [sent, fresh], partial: false });

  const answer = new DraftRecall(visit).fetch('And another?', 1000);
  visit.choices.sentSinceCapture.clear();
  expect((await answer).items).toMatchObject([fresh]);
});
