import { expect, test } from 'vitest';
import { fileOf } from '../../../test/support/exports';
import { surveyPasted } from './survey-pasted';

const survey = (content) => surveyPasted(fileOf(content, ''), () => {});

test('a pasted part of a site’s export is read as an export', async () => {
  const memory_files = [{ path: '/people/maeve.md', content: '- [stated] Lives in Perth' }];
  expect((await survey({ memory_files })).statements).toMatchObject([
    { site: 'claude', about: 'Maeve', text: 'Lives in Perth' },
  ]);
  expect((await survey({ conversations_memory: 'Is a vet.' })).statements).toMatchObject([{ text: 'Is a vet.' }]);
});

test.for(['- I keep bees', '[{"memory":"I keep bees"}]', '<rules>\nI keep bees\n</rules>'])(
  '%j is read as a list',
  async (text) => expect((await survey(text)).statements).toMatchObject([{ text: 'I keep bees' }]),
);

test.for([
  ['no-list', '---'],
  ['bad-json', '{"results":[{"memory":"I keep bees"},]}'],
])('a paste is refused with %s', ([code, text]) => expect(survey(text)).rejects.toMatchObject({ code }));
