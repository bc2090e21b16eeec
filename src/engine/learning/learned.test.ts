import { expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';

it('a notice offers to update the hand-typed memory that it contradicts, and Undo restores that memory', async () => {
  const user = await createUser();
  await user.add('my city is Graz');
  user.wait(1);
  await user.chat('a', ['my city is Porto']);
  const place = placeOf('a');
  const [{ id, contradictedText }] = await user.does.learnedSince({ place, since: 0 });
  expect(contradictedText).toBe('my city is Graz');
  await expect(user.does.updateFromLearned({ place: placeOf('b'), id })).rejects.toThrow('did not come from this chat');

  await user.does.updateFromLearned({ place, id });
  expect(await user.does.stillLearned({ place, id })).toMatchObject([
    { replacedText: 'my city is Graz', contradictedText: undefined },
  ]);
  expect(await user.recalled('what about city')).toEqual(['My city is Porto']);
  await user.does.undoLearned({ place, id });
  expect(await user.recalled('what about city')).toEqual(['my city is Graz']);
});

it('a notice can approve a pending memory, but only in the chat that it came from', async () => {
  const user = await createUser();
  await user.does.changeSettings({ sensitive: 'ask' });
  await user.chat('a', ['my illness is diabetes']);
  const place = placeOf('a');
  const [{ id, pending }] = await user.does.learnedSince({ place, since: 0 });
  await expect(user.does.approveLearned({ place: placeOf('b'), id })).rejects.toThrow('did not come from this chat');
  expect([pending, await user.recalled('what about illness')]).toEqual([true, []]);

  await user.does.approveLearned({ place, id });
  expect(await user.does.stillLearned({ place, id })).toMatchObject([{ pending: false }]);
  expect(await user.recalled('what about illness')).toEqual(['My illness is diabetes']);
});
