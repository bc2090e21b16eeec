import { sumBy } from 'es-toolkit';
import type { Encode, Sequence } from './batches';
import type { Encoder } from './runner';

interface Gpu {
  encode: Encode;
  stop(): void;
}

interface Parts {
  cpu: Encode;
  /** Resolves to nothing where there is no adapter. */
  openGpu(): Promise<Gpu | undefined>;
  isCorrect(encode: Encode): Promise<boolean>;
}

export interface BulkRunner {
  encode: Encode;
  usesGpu(): boolean;
}

interface Timing {
  encoder: Encoder;
  sequences: Sequence[];
  msPerToken: number;
}

/**
 * Loading the GPU takes seconds and much memory, which is worthwhile for an import but not for a chat. So only work
 * without a pause counts.
 */
export const TOKENS_BEFORE_GPU_TRIAL = 4096;
const PAUSE_MS = 2000;
/** The GPU is timed on about as much as a call brings once it has taken over. */
const TRIAL_TOKENS = 1024;

const tokensIn = (sequences: Sequence[]): number => sumBy(sequences, ({ ids }) => ids.length);

/** Starts on the CPU and moves to the GPU if that proves correct and faster. One failure moves it back for good. */
export function createBulkRunner({ cpu, openGpu, isCorrect }: Parts): BulkRunner {
  let gpu: Gpu | undefined;
  let tried = false;
  let tokens = 0;
  let lastEnded = 0;
  // The fastest CPU run so far. Slower ones may have waited for a model to load.
  let best: Timing | undefined;

  async function tryGpu(toBeat: Timing): Promise<void> {
    const candidate = await openGpu().catch(() => undefined);
    if (!candidate) return;
    const { encode } = candidate;
    const passes = async (): Promise<boolean> => (await isCorrect(encode)) && isFaster(encode, toBeat);
    if (await passes().catch(() => false)) gpu = candidate;
    else candidate.stop();
  }

  const encodeOnCpu: Encode = async (encoder, sequences) => {
    const started = performance.now();
    if (started - lastEnded > PAUSE_MS) tokens = 0;
    const outputs = await cpu(encoder, sequences);
    lastEnded = performance.now();
    if (tried || sequences.length === 0) return outputs;
    const msPerToken = (lastEnded - started) / tokensIn(sequences);
    if (!best || msPerToken < best.msPerToken) best = { encoder, sequences, msPerToken };
    tokens += tokensIn(sequences);
    if (tokens >= TOKENS_BEFORE_GPU_TRIAL) {
      tried = true;
      void tryGpu(best);
    }
    return outputs;
  };

  return {
    usesGpu: () => gpu !== undefined,
    async encode(encoder, sequences) {
      const outputs = await gpu?.encode(encoder, sequences).catch(() => undefined);
      if (outputs?.every((output) => Object.values<Float32Array>(output).every(isSound))) return outputs;
      gpu?.stop();
      gpu = undefined;
      return encodeOnCpu(encoder, sequences);
    },
  };
}

/** A lost device may answer with buffers that it never wrote to. */
const isSound = (values: Float32Array): boolean => values.every(Number.isFinite) && values.some((value) => value !== 0);

async function isFaster(encode: Encode, { encoder, sequences, msPerToken }: Timing): Promise<boolean> {
  const copies = Math.ceil(TRIAL_TOKENS / tokensIn(sequences));
  const trial = Array.from({ length: copies }, () => sequences).flat();
  // The first run of a shape compiles its shaders.
  await encode(encoder, trial);
  const started = performance.now();
  await encode(encoder, trial);
  return performance.now() - started < msPerToken * tokensIn(trial);
}
