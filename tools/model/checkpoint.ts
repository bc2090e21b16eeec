import { quantiseRows, type Quantised, type Tensor } from './tensors';

interface TensorHeader {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** A safetensors file with BertModel's tensor names. */
export class Checkpoint {
  private readonly headers: Record<string, TensorHeader>;
  private readonly body: Uint8Array;

  constructor(file: Buffer) {
    const bodyStart = 8 + Number(file.readBigUInt64LE(0));
    this.headers = JSON.parse(file.toString('utf8', 8, bodyStart));
    this.body = file.subarray(bodyStart);
  }

  /** The prefix of each layer's tensors, in order. */
  get layers(): string[] {
    const count = Object.keys(this.headers).filter((name) => name.endsWith('.intermediate.dense.weight')).length;
    return Array.from({ length: count }, (_, index) => `encoder.layer.${index}`);
  }

  floats(name: string): Tensor<Float32Array> {
    const { shape, data } = this.read(name, 'F32');
    return { shape, data: new Float32Array(data) };
  }

  /** Tuned matrices are stored quantised; the base's are quantised here. */
  quantised(name: string): Quantised {
    if (this.headers[name]?.dtype === 'F32') return quantiseRows(this.floats(name));
    const { shape, data } = this.read(name, 'I8');
    return { shape, data: new Int8Array(data), scales: this.floats(`${name}_scale`).data };
  }

  private read(name: string, dtype: string): Tensor<ArrayBuffer> {
    const header = this.headers[name];
    if (header?.dtype !== dtype) throw new Error(`The checkpoint has no ${dtype} tensor ${name}.`);
    // A copy, because a float view must be aligned.
    return { shape: header.shape, data: new Uint8Array(this.body.subarray(...header.data_offsets)).buffer };
  }
}
