// `npm run calibrate -- [heads] [introduction] [gate]`: fits all that depends on the retriever's vectors, on the training text.
import { writeFile } from 'node:fs/promises';
import current from '../../src/recall/gate-weights.json';
import { lifeSchema } from '../eval/lives';
import { loadNodeModel } from '../node-model';
import { withRememberedAnswers } from '../replay/remembered-answers';
import { fitGate } from './gate';
import { fitNarrow, fitSensitivity, fitViews } from './heads';
import { fitIntroduction } from './introduction';
import { filesIn } from './training-text';

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['heads', 'introduction', 'gate'];
const model = withRememberedAnswers(await loadNodeModel());
const lives = [...(await filesIn('lives')), ...(await filesIn('unmarked-lives'))].map((text) =>
  lifeSchema.parse(JSON.parse(text)),
);

/** Weights name the retriever that they were fitted to, and a test checks that it is the shipped one. */
const save = (path: string, weights: object): Promise<void> =>
  writeFile(
    new URL(`../../src/${path}`, import.meta.url),
    `${JSON.stringify({ ...weights, retriever: model.versions.retriever })}\n`,
  );

if (parts.includes('heads'))
  await save('model/head-weights.json', {
    views: await fitViews(model, lives),
    sensitivity: await fitSensitivity(model),
  });
if (parts.includes('introduction'))
  await save('recall/introduction-vectors.json', { vectors: await fitIntroduction(model) });
if (parts.includes('gate')) {
  const narrow = current.retriever === model.versions.retriever ? current.narrow : await fitNarrow(model);
  const gate = await fitGate(model, lives, { ...current, narrow });
  await save('recall/gate-weights.json', { gate, narrow });
  console.log(gate);
}
