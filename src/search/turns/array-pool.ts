interface ArrayType<Numbers> {
  new (buffer: ArrayBuffer, offset: number, length: number): Numbers;
  BYTES_PER_ELEMENT: number;
}

/** A buffer is made this much larger than needed, so that it still fits after more turns are stored. */
const HEADROOM = 1.125;

/**
 * Typed arrays whose memory is reused. A search of 100,000 turns needs 4 MB of them, and the browser lets over 100 MB
 * of unused arrays build up before it frees any.
 */
export class ArrayPool {
  private static spare?: ArrayPool;
  private readonly buffers: ArrayBuffer[] = [];
  private taken = 0;

  /** The arrays must not be used after `work` ends. Calls that overlap get separate pools. */
  static async use<Result>(work: (pool: ArrayPool) => Promise<Result>): Promise<Result> {
    const pool = ArrayPool.spare ?? new ArrayPool();
    ArrayPool.spare = undefined;
    try {
      return await work(pool);
    } finally {
      for (const buffer of pool.buffers.slice(0, pool.taken)) new Uint8Array(buffer).fill(0);
      pool.taken = 0;
      ArrayPool.spare = pool;
    }
  }

  /** An array of zeros. */
  take<Numbers>(Type: ArrayType<Numbers>, length: number): Numbers {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    const index = this.taken++;
    if ((this.buffers[index]?.byteLength ?? -1) < bytes)
      this.buffers[index] = new ArrayBuffer(Math.ceil(bytes * HEADROOM));
    return new Type(this.buffers[index]!, 0, length);
  }
}
