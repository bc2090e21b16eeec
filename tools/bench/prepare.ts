// Makes the data that stores are filled with. This runs in Node, is not timed, and is cached by its inputs.
import { pipeline } from '@huggingface/transformers';
import { sum } from 'es-toolkit';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { distil } from '../../src/distil/distil';
import { textToEmbed } from '../../src/search/turns/text-to-embed';
import { shortHash } from '../../src/text/hash';
import versions from '../../training/weights/versions.json';
import { writeAtomically } from '../model/write-files';
import { loadNodeModel, nativeOptions } from '../node-model';
import { BASELINE_MODEL, CACHE } from './build';
import type { Plan } from './plan';
import { vectorToText, type VectorPool, type SeedData } from './seed-data';
import { messagesIn, type Texts } from './texts';

/** The sample from which the number of claims per message is estimated. */
const MESSAGES_READ = 200;

export interface Prepared {
  ours: SeedData;
  baseline: SeedData;
  claimsPerTurn: number;
}

async function cached<Value>(inputs: unknown, make: () => Promise<Value>): Promise<Value> {
  const path = join(CACHE, `${shortHash(JSON.stringify(inputs))}.json`);
  const stored = await readFile(path, 'utf8').catch(() => undefined);
  if (stored) return JSON.parse(stored);
  const value = await make();
  await writeAtomically(path, JSON.stringify(value));
  return value;
}

async function baselineVectors(texts: string[]): Promise<string[]> {
  const extract = await pipeline('feature-extraction', BASELINE_MODEL, {
    dtype: 'q8',
    local_files_only: true,
    session_options: nativeOptions(),
  });
  const vectors: string[] = [];
  for (const text of texts)
    vectors.push(vectorToText((await extract(text, { pooling: 'mean', normalize: true })).data as Float32Array));
  await extract.dispose();
  return vectors;
}

export async function prepare({ memories, chats }: Texts, { distinct }: Plan): Promise<Prepared> {
  const memoryTexts = memories.slice(0, distinct.memories);
  const allTurns = chats.flatMap(({ turns }) => turns);
  const turns = allTurns.slice(0, distinct.turns);
  const messages = messagesIn(chats);
  const read = messages.slice(0, Math.min(MESSAGES_READ, distinct.turns));

  const ours = await cached([versions, memoryTexts, turns, read], async () => {
    const model = await loadNodeModel();
    const [ofMemories, ofTurns] = [
      await model.embed(memoryTexts, 'bulk'),
      await model.embed(turns.map(textToEmbed), 'bulk'),
    ];
    const claims: number[] = [];
    for (const text of read)
      claims.push((await distil({ id: '', text, at: Date.now(), before: [] }, model)).drafts.length);
    return {
      memories: memoryTexts.map((text, i) => ({ text, topic: ofMemories[i]!.topic })),
      vectors: {
        memories: ofMemories.map(({ vector }) => vectorToText(vector)),
        turns: ofTurns.map(({ vector }) => vectorToText(vector)),
      },
      claimsPerMessage: sum(claims) / claims.length,
    };
  });
  // The baseline's model reads whole turns, which takes far longer. Its speed does not depend on how many vectors differ.
  const fewer = turns.slice(0, distinct.turns / 5);
  const vectors = await cached([memoryTexts, fewer], async (): Promise<VectorPool> => {
    const all = await baselineVectors([...memoryTexts, ...fewer.map(({ text }) => text)]);
    return { memories: all.slice(0, memoryTexts.length), turns: all.slice(memoryTexts.length) };
  });
  return {
    ours: { memories: ours.memories, chats, vectors: ours.vectors },
    baseline: { memories: ours.memories, chats, vectors },
    claimsPerTurn: (ours.claimsPerMessage * messages.length) / allTurns.length,
  };
}
