import { groupBy, mapValues, round, sumBy } from 'es-toolkit';
import type { Model } from '../../src/domain/model';
import { rowsIn } from './training-text';

/** For each thing that a stranger would ask first, the mean vector of its wordings, at unit length. */
export async function fitIntroduction(model: Model): Promise<Record<string, number[]>> {
  const rows = await rowsIn('introductions');
  const embeddings = await model.embed(
    rows.map(([, question]) => question!),
    'bulk',
  );
  return mapValues(
    groupBy(embeddings, (_, i) => rows[i]![0]!),
    (wordings) => {
      const sum = [...wordings[0]!.vector.keys()].map((i) => sumBy(wordings, ({ vector }) => vector[i]!));
      const length = Math.hypot(...sum);
      return sum.map((value) => round(value / length, 4));
    },
  );
}
