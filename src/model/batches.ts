import { intersectionBy } from 'es-toolkit';
import { WIDTH } from './embedding-table';
import type { Batch, Device, Encoder, Outputs, Runner } from './runner';
import type { Token } from './tokenizer';
import { SPECIAL_IDS } from './unigram';
import type { Vocabulary } from './vocabulary';

/** `<s> first </s> second </s>`, or `<s> second </s>` when there is no first. */
export interface Sequence {
  ids: number[];
  /** Where the second text's tokens begin. */
  secondAt: number;
  /** 1 for a token of the first text, and `SHARED` more for one that both of two compared texts have. */
  types: number[];
}

const SHARED = 2;

/** Returns each sequence's own outputs, in the order given. */
export type Encode = <E extends Encoder>(encoder: E, sequences: Sequence[]) => Promise<Outputs<E>[]>;

interface BatchLimits {
  tokens: number;
  /** How many times as long as a sequence its batch's longest may be. */
  padding: number;
}

/**
 * On the CPU, larger batches are no quicker, padding costs as much as text, and WASM never gives back the memory that a
 * batch has needed. The retriever's are smaller still, because a draft may have to wait for one to end. On the GPU, most
 * of the cost is in starting a run.
 */
const LIMITS: Record<Device, Record<Encoder, BatchLimits>> = {
  cpu: { retriever: { tokens: 100, padding: 1.1 }, reader: { tokens: 320, padding: 1.1 } },
  webgpu: { retriever: { tokens: 4096, padding: Infinity }, reader: { tokens: 4096, padding: Infinity } },
};

export function toSequence(first: Token[], second: Token[]): Sequence {
  const closed = (tokens: Token[]): number[] => [...tokens.map(({ id }) => id), SPECIAL_IDS.end];
  const lead = [SPECIAL_IDS.start, ...(first.length > 0 ? closed(first) : [])];
  const ids = [...lead, ...closed(second)];
  return { ids, secondAt: lead.length, types: ids.map((_, at) => Number(first.length > 0 && at < lead.length)) };
}

/** Marks the tokens that both texts have, because a small model is slow to learn that by itself. */
export function toComparison(first: Token[], second: Token[]): Sequence {
  const sequence = toSequence(first, second);
  const shared = new Set(intersectionBy(first, second, ({ id }) => id).map(({ id }) => id));
  return {
    ...sequence,
    types: sequence.types.map((type, at) => (shared.has(sequence.ids[at]!) ? type + SHARED : type)),
  };
}

/** Runs sequences in batches of the size that suits the device. */
export function inBatches(run: Runner, device: Device, vocabulary: Vocabulary): Encode {
  return async <E extends Encoder>(encoder: E, sequences: Sequence[]) => {
    await vocabulary.words.load(sequences.flatMap(({ ids }) => ids));
    const results = new Map<Sequence, Outputs<E>>();
    for (const group of groupByLength(sequences, LIMITS[device][encoder])) {
      const outputs = await run(encoder, toBatch(group, vocabulary));
      group.forEach((sequence, row) => results.set(sequence, rowOf(outputs, row, group.length)));
    }
    return sequences.map((sequence) => results.get(sequence)!);
  };
}

/** Each group begins with its longest sequence. */
function groupByLength(sequences: Sequence[], limits: BatchLimits): Sequence[][] {
  const groups: Sequence[][] = [];
  for (const sequence of sequences.toSorted((a, b) => b.ids.length - a.ids.length)) {
    const group = groups.at(-1);
    const tokens = group?.[0]!.ids.length ?? 0;
    const fits =
      group && tokens * (group.length + 1) <= limits.tokens && tokens <= sequence.ids.length * limits.padding;
    if (fits) group.push(sequence);
    else groups.push([sequence]);
  }
  return groups;
}

function toBatch(group: Sequence[], { words, positions }: Vocabulary): Batch {
  const rows = group.length;
  const tokens = group[0]!.ids.length;
  const embeddings = new Float32Array(rows * tokens * WIDTH);
  const types = new Int32Array(rows * tokens);
  const mask = new Float32Array(rows * tokens);
  group.forEach((sequence, row) => {
    const start = row * tokens;
    for (const [position, id] of sequence.ids.entries()) {
      words.addRow(id, embeddings, (start + position) * WIDTH);
      positions.addRow(position, embeddings, (start + position) * WIDTH);
    }
    types.set(sequence.types, start);
    mask.fill(1, start, start + sequence.ids.length);
  });
  return { rows, tokens, embeddings, types, mask };
}

function rowOf<E extends Encoder>(outputs: Outputs<E>, row: number, rows: number): Outputs<E> {
  const slices = Object.entries<Float32Array>(outputs).map(([name, data]) => {
    const size = data.length / rows;
    return [name, data.slice(row * size, (row + 1) * size)];
  });
  return Object.fromEntries(slices);
}
