// Fits the classifiers that read the retriever's vectors.
import { uniq, without, zipObject } from 'es-toolkit';
import { VIEWS, type Model, type View } from '../../src/domain/model';
import type { Topic } from '../../src/domain/topic';
import { isSensitive } from '../../src/text/sensitive';
import type { Life } from '../eval/lives';
import { fitLogistic } from './regression';
import { rowsIn } from './training-text';

/** Each row is a label and a text. Returns a function that fits a head for some of the labels against the others. */
async function fitterFor(
  model: Model,
  rows: string[][],
  shrinkage: number,
): Promise<(...labels: string[]) => number[]> {
  const embeddings = await model.embed(
    rows.map(([, text]) => text!),
    'bulk',
  );
  const inputs = embeddings.map(({ vector }) => [...vector, 1]);
  return (...labels) =>
    fitLogistic(
      rows.map(([label], i) => ({ inputs: inputs[i]!, outcome: Number(labels.includes(label!)) })),
      shrinkage,
    );
}

/** Tells memories on the topic `project` from a quarter of the others. */
export async function fitNarrow(model: Model): Promise<number[]> {
  const memories = (await rowsIn('pairs')).filter(([topic], i) => topic === 'project' || i % 4 === 0);
  return (await fitterFor(model, memories, 0.5))('project');
}

/** Few messages ask for a view, so many ordinary messages are added as negatives. */
export async function fitViews(model: Model, lives: Life[]): Promise<Record<View, number[]>> {
  const ordinary = (await rowsIn('pairs')).filter((_, i) => i % 5 === 0).map((row, i) => ['none', row[2 + (i % 5)]!]);
  const asked = lives.flatMap(({ asks }) => asks.map(({ view = 'none', text }) => [view, text]));
  const openings = lives.flatMap(({ chats }) => chats.map(({ turns }) => ['none', turns[0]!]));
  const fit = await fitterFor(model, [...(await rowsIn('views')), ...asked, ...ordinary, ...openings], 0.06);
  return zipObject(
    VIEWS,
    VIEWS.map((view) => fit(view)),
  );
}

/** Topics that are not sensitive as a whole, but under which an unlabelled memory may well be. */
const DELICATE: Topic[] = ['drink', 'food', 'relationships', 'sleep', 'tax-legal'];

const isOrdinaryTopic = (topic: Topic): boolean => !DELICATE.includes(topic) && !isSensitive('', { topic });

/** Ordinary memories, questions and instructions are added, because a real store has far more of them than the labelled text. */
export async function fitSensitivity(model: Model): Promise<Record<'safety' | 'sensitive', number[]>> {
  const written = await rowsIn('sensitivity');
  const ordinary = (await rowsIn('pairs'))
    .filter(([topic], i) => i % 4 === 0 && isOrdinaryTopic(topic as Topic))
    .flatMap(([, text, message], i) => (i % 2 === 0 ? [text!, message!] : [text!]))
    .filter((text) => !isSensitive(text))
    .map((text) => ['none', text]);
  const instructions = (await rowsIn('reach')).filter((_, i) => i % 2 === 0).map(([, text]) => ['none', text!]);
  const fit = await fitterFor(model, [...written, ...ordinary, ...instructions], 0.1);
  return { safety: fit('safety'), sensitive: fit(...without(uniq(written.map(([label]) => label!)), 'none')) };
}
