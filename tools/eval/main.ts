// `npm run eval -- [SUITE…] [--misses] [--crowd N]`: scores the shipped engine and model on test/cases.
import { parseArgs } from 'node:util';
import { loadNodeModel } from '../node-model';
import { play } from '../replay/play';
import { withRememberedAnswers } from '../replay/remembered-answers';
import { distilSuite } from './distil';
import { erasuresSuite } from './erasures';
import { Figures } from './figures';
import { FLOORS } from './floors';
import { livesSuite } from './lives';
import { plainSuite } from './plain';
import { recallSuite } from './recall';
import { sensitiveSuite } from './sensitive';
import type { Suite } from './suite';
import { updateSuite } from './update';

/** These run only when named and have no bounds, so that nothing gets tuned to them. */
const UNSEEN = ['lives-unseen', 'update-unseen'];
const SUITES = [...Object.keys(FLOORS), ...UNSEEN];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: 'boolean' }, crowd: { type: 'string', default: '0' } },
});
const model = withRememberedAnswers(await loadNodeModel());

async function score<Case extends { id: string; lang: string }>(name: string, suite: Suite<Case>): Promise<void> {
  if (!(positionals.length > 0 ? positionals : Object.keys(FLOORS)).includes(name)) return;
  const overall = new Figures();
  const byLanguage = new Map<string, Figures>();
  for (const item of await suite.cases()) {
    const result = await play({ id: item.id, steps: await suite.steps(item) }, model);
    if (!byLanguage.has(item.lang)) byLanguage.set(item.lang, new Figures());
    for (const figures of [overall, byLanguage.get(item.lang)!]) await suite.judge(item, result, figures);
  }
  if (options.misses) console.log(overall.misses.join('\n'));
  for (const [language, figures] of [['all', overall] as const, ...byLanguage])
    console.log(`${name} ${language}: ${figures}`);

  if (Number(options.crowd) > 0 || UNSEEN.includes(name)) return;
  const { atLeast, atMost } = FLOORS[name]!;
  const short = [
    ...Object.entries(atLeast).filter(([figure, bound]) => !(overall.mean(figure) >= bound)),
    ...Object.entries(atMost).filter(([figure, bound]) => !(overall.mean(figure) <= bound)),
  ];
  for (const [figure, bound] of short) console.error(`${name}: ${figure} is past its bound of ${bound}`);
  if (short.length > 0) process.exitCode = 1;
}

const unknown = positionals.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite called ${unknown}. Try ${SUITES.join(', ')}.`);
await score('distil', distilSuite('distil.jsonl'));
await score('distil-long', distilSuite('distil-long.jsonl'));
await score('erasures', erasuresSuite);
await score('lives', livesSuite('lives.jsonl'));
await score('lives-unseen', livesSuite('lives-unseen.jsonl'));
await score('plain', plainSuite);
await score('sensitive', sensitiveSuite);
await score('update', updateSuite('update.jsonl'));
await score('update-unseen', updateSuite('update-unseen.jsonl'));
await score('recall', recallSuite(Number(options.crowd)));
