import { expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';

/** It finds all claims alike, and sees a small chance of a change in every pair. */
function doubtingModel() {
  const toy = toyModel();
  const embed = async (texts) => {
    const [{ vector }] = await toy.embed(['my anything']);
    return (await toy.embed(texts)).map((one) => ({ ...one, vector }));
  };
  const relate = async (pairs) =>
    pairs.map(() => ({ duplicate: 0, complement: 0, conflict: 0, amends: 0.3, coexist: 0.7 }));
  return { ...toy, embed, relate };
}

it.each([
  ['my pet is Rex', 1],
  ['my style is terse', 0],
])('a doubtful change amends the typed "%s" %d times, since an instruction goes to every chat', async (text, count) => {
  const user = await createUser(doubtingModel());
  const id = await user.add(text);
  user.wait(1);
  await user.add('my city is Graz');
  await user.engine.catchUp();
  expect((await user.engine.context.state()).graph.memories.get(id).amendedBy).toHaveLength(count);
});
