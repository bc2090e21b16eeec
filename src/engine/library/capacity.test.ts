import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { createUser } from '../../../test/support/user';

it.each([
  [10, 3],
  [11, 2],
  [13, 0],
])(
  'with a capacity of %i, the preview of a restore says that %i others will be archived',
  async (capacity, archived) => {
    const user = await createUser();
    await user.chat(
      'a',
      range(13).map((n) => `my thing${n} is here`),
    );
    const idsOf = async (status) => (await user.rows({ status })).map(({ id }) => id);
    const ids = (await idsOf('active')).slice(0, 3);
    await user.does.markMemories({ ids, mark: 'archive' });
    await user.does.changeSettings({ capacity });
    user.wait(1);
    expect(await user.does.previewRestore({ ids: [...ids, 'gone'] })).toEqual({ archived });
    await user.does.markMemories({ ids, mark: 'restore' });
    expect(await idsOf('archived')).toHaveLength(archived);
  },
);
