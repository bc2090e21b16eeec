export interface Tensor<Data = Float32Array | Int8Array | Uint8Array | BigInt64Array> {
  shape: number[];
  data: Data;
}

/** A matrix whose row `r` stands for `data[r] * scales[r]`. */
export interface Quantised extends Tensor<Int8Array> {
  scales: Float32Array;
}

export const bytesOf = (data: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);

export function quantiseRows({ shape, data }: Tensor<Float32Array>): Quantised {
  const [rows, width] = shape as [number, number];
  const quantised = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * width, (row + 1) * width];
    let peak = 0;
    for (let i = start; i < end; i++) peak = Math.max(peak, Math.abs(data[i]!));
    const scale = peak / 127 || 1;
    for (let i = start; i < end; i++) quantised[i] = Math.round(data[i]! / scale);
    scales[row] = scale;
  }
  return { shape, data: quantised, scales };
}

export const rowOf = ({ shape, data }: Tensor<Float32Array>, row: number): Float32Array =>
  data.subarray(row * shape[1]!, (row + 1) * shape[1]!);

export function transpose({ shape, data }: Tensor<Float32Array | Int8Array>): Tensor {
  const [rows, columns] = shape as [number, number];
  const transposed = data.slice();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) transposed[column * rows + row] = data[row * columns + column]!;
  }
  return { shape: [columns, rows], data: transposed };
}

export const vector = (data: Tensor['data']): Tensor => ({ shape: [data.length], data });
