import knownAnswers from '../../training/weights/known-answers.json';
import type { Relation } from '../domain/claim';
import type { Model } from '../domain/model';

const MIN_COSINE = 0.99;
const MAX_SCORE_ERROR = 0.08;

/** Whether both encoders answer as they did in PyTorch. A faulty GPU driver gives wrong numbers and no error. */
export async function givesKnownAnswers(model: Model): Promise<boolean> {
  const { embed, relate } = knownAnswers;
  const embeddings = await model.embed(
    embed.map(({ text }) => text),
    'bulk',
  );
  const cosines = embed.map(({ vector }, row) =>
    vector.reduce((sum, value, index) => sum + value * embeddings[row]!.vector[index]!, 0),
  );
  if (!cosines.every((cosine) => Math.abs(cosine - 1) <= 1 - MIN_COSINE)) return false;

  const relations = await model.relate(relate.map(({ earlier, later }) => [earlier, later]));
  return relate.every(({ scores }, row) =>
    Object.entries(scores).every(
      ([name, score]) => Math.abs(score - relations[row]![name as Relation]) <= MAX_SCORE_ERROR,
    ),
  );
}
