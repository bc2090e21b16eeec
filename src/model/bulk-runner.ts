import type { Batch, Encoder, Runner } from './runner';

export interface Gpu {
  run: Runner;
  stop(): void;
}

interface Parts {
  cpu: Runner;
  /** Resolves to nothing where there is no adapter. */
  openGpu(): Promise<Gpu | undefined>;
  isCorrect(run: Runner): Promise<boolean>;
}

export interface BulkRunner {
  run: Runner;
  usesGpu(): boolean;
}

interface Timing {
  encoder: Encoder;
  batch: Batch;
  ms: number;
}

/** Loading the GPU takes seconds and much memory, which is worthwhile for an import but not for a few chat turns. */
export const TOKENS_BEFORE_GPU_TRIAL = 8192;

const sizeOf = (batch: Batch): number => batch.rows * batch.tokens;
const msPerToken = ({ batch, ms }: Timing): number => ms / sizeOf(batch);

/** Starts on the CPU and moves to the GPU if that proves correct and faster. One failure moves it back for good. */
export function createBulkRunner({ cpu, openGpu, isCorrect }: Parts): BulkRunner {
  let gpu: Gpu | undefined;
  let tried = false;
  let tokens = 0;
  // The fastest CPU run so far. Slower ones may have waited for a model to load.
  let best: Timing | undefined;

  async function tryGpu(toBeat: Timing): Promise<void> {
    const candidate = await openGpu().catch(() => undefined);
    if (!candidate) return;
    const passes = async (): Promise<boolean> => (await isCorrect(candidate.run)) && isFaster(candidate.run, toBeat);
    if (await passes().catch(() => false)) gpu = candidate;
    else candidate.stop();
  }

  const runOnCpu: Runner = async (encoder, batch) => {
    const started = performance.now();
    const outputs = await cpu(encoder, batch);
    const timing = { encoder, batch, ms: performance.now() - started };
    if (!best || msPerToken(timing) < msPerToken(best)) best = timing;
    tokens += sizeOf(batch);
    if (!tried && tokens >= TOKENS_BEFORE_GPU_TRIAL) {
      tried = true;
      void tryGpu(best);
    }
    return outputs;
  };

  return {
    usesGpu: () => gpu !== undefined,
    async run(encoder, batch) {
      const outputs = await gpu?.run(encoder, batch).catch(() => undefined);
      if (outputs && Object.values<Float32Array>(outputs).every(isSound)) return outputs;
      gpu?.stop();
      gpu = undefined;
      return runOnCpu(encoder, batch);
    },
  };
}

/** A lost device may answer with buffers that it never wrote to. */
const isSound = (values: Float32Array): boolean => values.every(Number.isFinite) && values.some((value) => value !== 0);

async function isFaster(run: Runner, { encoder, batch, ms }: Timing): Promise<boolean> {
  // The first run of a shape compiles its shaders.
  await run(encoder, batch);
  const started = performance.now();
  await run(encoder, batch);
  return performance.now() - started < ms;
}
