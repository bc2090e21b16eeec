import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';
import { hashPhrase } from '../../text/hashed-phrases';
import { WORDS } from '../state/tombstone-table';
import { sweepEverything, sweepSome } from './sweep';

it('a full sweep skips no chat when another chat is dropped between its steps', async () => {
  const user = await createUser();
  for (const n of range(101)) await user.capture(`chat${1000 + n}`, ['Is Zorblax rare?']);
  const { context } = user.engine;
  await context.change((change) => {
    change.state.tombstones.add(WORDS, { at: user.now + 9000, phrase: hashPhrase('Zorblax') });
    sweepEverything(change);
  });
  await context.change(sweepSome);
  await context.change((change) => change.dropChat('test:chat1000'));
  while (await context.change(sweepSome));
  expect(JSON.stringify(await user.store.list('turns'))).not.toContain('Zorblax');
});
