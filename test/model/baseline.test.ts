import { pipeline } from '@huggingface/transformers';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packBaseline } from '../../tools/model/pack-baseline';
import { cosine } from './compare';

test('the packed base model loads as a pipeline and matches translations, even in pruned scripts', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'keepsake-baseline-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await packBaseline(folder);

  const extract = await pipeline('feature-extraction', folder, { dtype: 'q8', local_files_only: true });
  const texts = ['The cat is asleep.', 'Кошка спит.', 'Interest rates rose again last quarter.'];
  const [english, russian, other] = (await extract(texts, { pooling: 'mean', normalize: true })).tolist();
  expect(cosine(english, russian)).toBeGreaterThan(0.9);
  expect(cosine(english, other)).toBeLessThan(0.3);
});
