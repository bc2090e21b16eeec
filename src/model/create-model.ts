import versions from '../../training/weights/versions.json';
import { RELATIONS, type Relation } from '../domain/claim';
import { TAGS, type Embedding, type Model, type TaggedToken, type Urgency } from '../domain/model';
import { TOPICS } from '../domain/topic';
import { toComparison, toSequence, type Encode } from './batches';
import { sensitivityOf, viewOf } from './heads';
import type { Outputs } from './runner';
import type { Token } from './tokenizer';
import type { Vocabulary } from './vocabulary';

/** The lengths that the encoders are trained on, without `<s>` and `</s>`. */
const MAX_TOKENS = { embedded: 128, context: 128, text: 380, claim: 96 };

export function createModel(vocabulary: Vocabulary, encode: Record<Urgency, Encode>): Model {
  const { first, last } = vocabulary.tokenizer;
  return {
    versions,

    async embed(texts, urgency) {
      const sequences = texts.map((text) => toSequence([], first(text, MAX_TOKENS.embedded)));
      return (await encode[urgency]('retriever', sequences)).map(toEmbedding);
    },

    async read(passages) {
      const contexts = passages.map(({ context }) => last(context, MAX_TOKENS.context));
      const texts = passages.map(({ text }) => first(text, MAX_TOKENS.text));
      const sequences = texts.map((text, index) => toSequence(contexts[index]!, text));
      const outputs = await encode.bulk('reader', sequences);
      return outputs.map((output, index) => ({
        context: toTagged(contexts[index]!, 1, output),
        text: toTagged(texts[index]!, sequences[index]!.secondAt, output),
      }));
    },

    async relate(pairs) {
      const sequences = pairs.map(([earlier, later]) =>
        toComparison(first(earlier, MAX_TOKENS.claim), first(later, MAX_TOKENS.claim)),
      );
      return (await encode.bulk('reader', sequences)).map(toRelationScores);
    },
  };
}

function toEmbedding({ vector, topic, bar }: Outputs<'retriever'>): Embedding {
  return {
    vector,
    topic: TOPICS[topic.indexOf(Math.max(...topic))]!,
    sensitivity: sensitivityOf(vector),
    bar: bar[0]!,
    view: viewOf(vector),
  };
}

function toTagged(tokens: Token[], firstPosition: number, { tags, begins }: Outputs<'reader'>): TaggedToken[] {
  return tokens.flatMap(({ span }, index) => {
    if (!span) return [];
    const position = firstPosition + index;
    return {
      ...span,
      tags: TAGS.map((_, i) => tags[position * TAGS.length + i]!),
      begins: begins[position]!,
    };
  });
}

function toRelationScores({ relation }: Outputs<'reader'>): Record<Relation, number> {
  return Object.fromEntries(RELATIONS.map((name, index) => [name, relation[index]!])) as Record<Relation, number>;
}
