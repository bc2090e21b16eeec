// `npm run -s replay -- FILE`: one scenario a line in, one result a line out. See docs/evaluation.md.
import { omit } from 'es-toolkit';
import { readJsonLines } from '../json-lines';
import { loadNodeModel } from '../node-model';
import { play } from './play';
import { withRememberedAnswers } from './remembered-answers';
import { scenarioSchema } from './scenario';

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error('usage: npm run -s replay -- SCENARIOS.jsonl');
  const scenarios = await readJsonLines(file, scenarioSchema);
  const model = withRememberedAnswers(await loadNodeModel());
  for (const scenario of scenarios) console.log(JSON.stringify(omit(await play(scenario, model), ['engine'])));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
