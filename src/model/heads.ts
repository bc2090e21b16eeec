// What small classifiers read from the retriever's vector. `npm run calibrate` fits them.
import { maxBy } from 'es-toolkit';
import { VIEWS, type View } from '../domain/model';
import { logistic, oddsOf } from '../domain/odds';
import heads from './head-weights.json';

const SURE_OF_VIEW = 0.6;

export function viewOf(vector: Float32Array): View | undefined {
  const chanceOf = (view: View): number => logistic(oddsOf(heads.views[view], vector));
  const likeliest = maxBy(VIEWS, chanceOf)!;
  return chanceOf(likeliest) >= SURE_OF_VIEW ? likeliest : undefined;
}
