import pLimit from 'p-limit';
import { distil } from '../../../distil/distil';
import { plainRequestsIn } from '../../../distil/requests';
import type { Context } from '../../context';
import type { UnreadMessage } from '../../state/request-notices';
import { applyRequests } from '.';

const TURNS_OF_CONTEXT = 4;
const oneAtATime = pLimit(1);

async function readWithheld(context: Context, { chat, turn: id, text }: UnreadMessage): Promise<void> {
  // Read inside a change, so that the capture of this message has finished.
  const turns = await context.change(async ({ state }) => (await state.chats.get(chat))?.turns ?? []);
  const index = turns.findIndex((turn) => turn.id === id);
  if (index < 0) return;
  const [turn, before] = [turns[index]!, turns.slice(Math.max(0, index - TURNS_OF_CONTEXT), index)];
  // The text is not stored, so there is no retry. If the model fails, the page asks the user.
  const read = await distil({ ...turn, text, before }, context.model).catch(() => undefined);
  const requests = [...(read?.requests ?? []), ...plainRequestsIn(text)];
  const further = requests.filter(({ reach }) => reach === 'chat' || reach === 'last-message');
  await context.change(async (change) => {
    const current = (await change.state.chats.get(chat))?.turns.find((one) => one.id === id);
    if (current) await applyRequests(change, chat, current, further);
  });
}

/** Runs the reader on messages that a rule kept out of the store. Erasing other messages needs the reader's agreement. */
export const readWithheldRequests = (context: Context): Promise<void> =>
  oneAtATime(async () => {
    for (const message of (await context.state()).requestNotices.unread.splice(0)) await readWithheld(context, message);
  });
