// A model for a toy language, so that the engine's logic can be tested exactly and quickly. "my city is Graz" is a
// fact, "maybe my city is Graz" is a mention, and "what about city" recalls it.
import { TAGS } from '../../src/domain/model';
import { shortHash } from '../../src/text/hash';

const subjectOf = (text) => /\b(?:my|about) (\w+)/i.exec(text)?.[1].toLowerCase() ?? text;
const valueOf = (text) => / is (\w+)/.exec(text)?.[1];

function direction(seed) {
  let state = Number.parseInt(shortHash(seed).slice(0, 8), 16) || 1;
  return Array.from({ length: 384 }, () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  });
}

function embedding(text, version) {
  const detail = direction(version + text);
  const values = direction(version + subjectOf(text)).map((value, i) => value + 0.4 * detail[i]);
  const length = Math.hypot(...values);
  const topic = { style: 'answer-style', illness: 'health', stack: 'code-backend' }[subjectOf(text)] ?? 'hobby';
  const sensitivity = { illness: 'safety', trial: 'sensitive' }[subjectOf(text)] ?? 'ordinary';
  return { vector: Float32Array.from(values, (value) => value / length), topic, sensitivity, bar: 0.4 };
}

function tagsIn(text) {
  return [...text.matchAll(/[^.\s][^.\n]*/g)].map(({ 0: sentence, index }) => {
    const tag =
      { my: 'fact', maybe: 'tentative', forget: 'forget', hush: 'offRecord' }[sentence.split(' ')[0]] ?? 'none';
    return { start: index, end: index + sentence.length, tags: TAGS.map((name) => Number(name === tag)), begins: 1 };
  });
}

function chances(earlier, later) {
  const none = { duplicate: 0, complement: 0, conflict: 0, coexist: 0, amends: 0 };
  if (subjectOf(earlier) !== subjectOf(later)) return { ...none, coexist: 1 };
  if (valueOf(earlier) === valueOf(later))
    return { ...none, [later.includes(' with ') ? 'complement' : 'duplicate']: 1 };
  return later.includes('somehow') ? { ...none, conflict: 0.5, coexist: 0.5 } : { ...none, conflict: 1 };
}

export const toyModel = (version = '1') => ({
  versions: { retriever: version, reader: version },
  embed: async (texts) => texts.map((text) => embedding(text, version)),
  read: async (passages) => passages.map(({ text }) => ({ context: [], text: tagsIn(text) })),
  relate: async (pairs) => pairs.map(([earlier, later]) => chances(earlier, later)),
});

/** A newer reader. It gives every statement a new claim, and also reads "it is …" as part of a statement. */
export function widerReader(version = '2') {
  const toy = toyModel(version);
  const asPreference = ({ tags: [none, preference, fact, ...rest], ...token }) => ({
    ...token,
    tags: [none, fact, preference, ...rest],
  });
  const read = async (passages) =>
    (await toy.read(passages.map(({ text }) => ({ text: text.replace('it is', 'my is') })))).map((reading) => ({
      ...reading,
      text: reading.text.map(asPreference),
    }));
  return { ...toy, read };
}
