import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';
import { hashPhrase } from '../../text/hashed-phrases';
import { WORDS } from '../state/tombstone-table';
import { startFullSweep, continueFullSweep } from './sweep';

it('a full sweep skips no chat when another chat is dropped between its steps', async () => {
  const user = await createUser();
  for (const n of range(101)) await user.capture(`chat${1000 + n}`, ['Is Zorblax rare?']);
  const { context } = user.engine;
  await context.change((change) => {
    change.state.tombstones.add(WORDS, { at: user.now + 9000, phrase: hashPhrase('Zorblax') });
    startFullSweep(change);
  });
  await context.change(continueFullSweep);
  await context.change((change) => change.dropChat('test:chat1000'));
  while (await context.change(continueFullSweep));
  expect(JSON.stringify(await user.store.list('turns'))).not.toContain('Zorblax');
});
