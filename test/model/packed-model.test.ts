import { beforeAll, expect, test } from 'vitest';
import { inBatches } from '../../src/model/batches';
import { createModel } from '../../src/model/create-model';
import { WIDTH } from '../../src/model/embedding-table';
import { givesKnownAnswers } from '../../src/model/known-answers';
import { loadNodeModel, loadNodeVocabulary } from '../../tools/node-model';
import known from '../../training/weights/known-answers.json';
import { cosine, largestDifference } from './compare';

let model;
beforeAll(async () => void (model = await loadNodeModel()));

test.each(known.embed)('embeds $text as PyTorch does', async ({ text, vector }) => {
  const [embedding] = await model.embed([text], 'live');
  expect(cosine(embedding.vector, vector)).toBeGreaterThan(0.995);
  expect(cosine(embedding.vector, embedding.vector)).toBeCloseTo(1, 4);
});

test.each(known.relate)('relates $earlier to $later as PyTorch does', async ({ earlier, later, scores }) => {
  const [related] = await model.relate([[earlier, later]]);
  expect(Object.keys(related)).toEqual(Object.keys(scores));
  expect(largestDifference(Object.values(related), Object.values(scores))).toBeLessThan(0.05);
});

test('a vector does not depend on the other texts in its batch, or on padding', async () => {
  const texts = ['I have two cats and a dog at home', 'Hi', 'I have two cats and a very old dog at home'];
  const together = await model.embed(texts, 'bulk');
  for (const [row, text] of texts.entries()) {
    const [alone] = await model.embed([text], 'live');
    expect(cosine(together[row].vector, alone.vector)).toBeGreaterThan(0.999);
  }
});

test('tags are on the words that they describe', async () => {
  const text = "Can you suggest a cake for Sunday? I'm allergic to peanuts.";
  const [reading] = await model.read([{ context: 'Hello\n>> Hello! How can I help?', text }]);
  const chanceOfNone = (word) => reading.text.find(({ end }) => end > text.indexOf(word)).tags[0];
  expect(chanceOfNone('suggest')).toBeGreaterThan(0.5);
  expect(chanceOfNone('allergic')).toBeLessThan(0.5);
});

test('a long passage keeps the end of its context and the start of its text', async () => {
  const long = 'word '.repeat(400_000).trim();
  const [{ context, text }] = await model.read([{ context: long, text: long }]);
  expect([context.length, context.at(-1).end]).toEqual([128, long.length]);
  expect([text.length, text[0].start]).toEqual([380, 0]);
});

test('handles empty input', async () => {
  expect(await model.read([{ context: '', text: ' ' }])).toEqual([{ context: [], text: [] }]);
  expect((await model.embed([''], 'live'))[0].vector.every(Number.isFinite)).toBe(true);
});

test('the known-answer check passes this model, and rejects random unit vectors or a wrong reader', async () => {
  const vocabulary = await loadNodeVocabulary();
  const random = async (_encoder, { rows }) => {
    const sign = () => (Math.random() < 0.5 ? -1 : 1) / Math.sqrt(WIDTH);
    const vector = Float32Array.from({ length: rows * WIDTH }, sign);
    return { vector, topic: new Float32Array(rows), bar: new Float32Array(rows) };
  };
  const encode = inBatches(random, 'cpu', vocabulary);
  const { embed } = createModel(vocabulary, { live: encode, bulk: encode });
  const relate = async (pairs) => (await model.relate(pairs)).toReversed();

  expect(await givesKnownAnswers(model)).toBe(true);
  expect(await givesKnownAnswers({ ...model, embed })).toBe(false);
  expect(await givesKnownAnswers({ ...model, relate })).toBe(false);
});
