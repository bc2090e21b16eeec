import { expect, test } from 'vitest';
import { fileOf } from '../../../test/support/exports';
import { createUser, placeOf } from '../../../test/support/user';
import { importFiles } from '../../../tools/replay/import-files';

async function kindsIn(name, content) {
  const user = await createUser();
  await user.does.greet({ place: placeOf(), health: 'ok' });
  await importFiles(user.engine, [fileOf(content, name)]);
  await user.engine.catchUp();
  return (await user.rows()).toSorted((a, b) => a.text.localeCompare(b.text)).map(({ kind }) => kind);
}

test.for([
  ['heading.md', '## Preferences\n- Goes hiking\n## Identity\n- Lives in Leeds'],
  ['table.md', 'Lives in Leeds\n\n## Preferences\n\n| Memory |\n| - |\n| Goes hiking |'],
  ['key.json', '{"preferences": ["Goes hiking"], "facts": ["Lives in Leeds"]}'],
  ['nested-key.json', '{"user_preferences": {"sport": ["Goes hiking"]}, "facts": ["Lives in Leeds"]}'],
  ['chinese-key.json', '{"偏好": ["Goes hiking"], "记忆": ["Lives in Leeds"]}'],
  ['own-kind.json', '{"preferences": [{"text": "Goes hiking"}, {"text": "Lives in Leeds", "kind": "fact"}]}'],
  ['note.json', JSON.stringify([{ content: '## Preferences\n- Goes hiking\n## Identity\n- Lives in Leeds' }])],
  ['category.csv', 'category,memory\nPreferences,Goes hiking\nHome,Lives in Leeds'],
  ['singular.csv', 'category,memory\npreference,Goes hiking\nhome,Lives in Leeds'],
  ['type.csv', 'type,memory\nPreferences,Goes hiking\nOther,Lives in Leeds'],
  ['no-heading.txt', 'Lives in Leeds\nHates long answers'],
  ['no-heading.md', '- Prefers short answers\n- Works in Leeds'],
])('a line gets its kind from the list’s heading, key or column, or else from its words: %s', async ([name, content]) =>
  expect(await kindsIn(name, content)).toEqual(['preference', 'fact']),
);

test('a line that says what someone likes is a preference without a heading', async () =>
  expect(await kindsIn('plain.md', '- Enjoys opera\n- Lives in Leeds')).toEqual(['preference', 'fact']));
