// Small classifiers on top of the retriever's vector. `npm run calibrate` fits them.
import { maxBy } from 'es-toolkit';
import type { Sensitivity } from '../domain/claim';
import { VIEWS, type View } from '../domain/model';
import { logistic, logitOf } from '../domain/odds';
import heads from './head-weights.json';

const SURE_OF_VIEW = 0.55;
/** Low, because treating something sensitive as ordinary is the worse mistake. */
const MIN_CHANCE = { safety: 0.3, sensitive: 0.2 };

export function sensitivityOf(vector: Float32Array): Sensitivity {
  const holds = (label: keyof typeof MIN_CHANCE): boolean =>
    logistic(logitOf(heads.sensitivity[label], vector)) >= MIN_CHANCE[label];
  return holds('safety') ? 'safety' : holds('sensitive') ? 'sensitive' : 'ordinary';
}

export function viewOf(vector: Float32Array): View | undefined {
  const chanceOf = (view: View): number => logistic(logitOf(heads.views[view], vector));
  const likeliest = maxBy(VIEWS, chanceOf)!;
  return chanceOf(likeliest) >= SURE_OF_VIEW ? likeliest : undefined;
}
