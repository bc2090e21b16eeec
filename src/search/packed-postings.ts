// Postings in a form that compresses a third better: delta encoded, with the bytes of all numbers split into planes.
import type { Postings } from './keywords';

export type PackedPostings = Omit<Postings, 'terms' | 'starts' | 'rows'> &
  Record<'terms' | 'starts' | 'rows', Uint8Array>;

type Numbers = Int32Array | Uint32Array | Uint16Array;

/** A negative difference overflows, and overflows back in `unpacked`. */
function packed(numbers: Numbers): Uint8Array {
  const { length, BYTES_PER_ELEMENT: width } = numbers;
  const planes = new Uint8Array(length * width);
  for (let i = 0, previous = 0; i < length; previous = numbers[i++]!) {
    const step = numbers[i]! - previous;
    for (let byte = 0; byte < width; byte++) planes[byte * length + i] = step >>> (8 * byte);
  }
  return planes;
}

function unpacked<Kind extends Numbers>(
  planes: Uint8Array,
  kind: { new (length: number): Kind; BYTES_PER_ELEMENT: number },
): Kind {
  const width = kind.BYTES_PER_ELEMENT;
  const length = planes.length / width;
  const numbers = new kind(length);
  for (let i = 0, value = 0; i < length; numbers[i++] = value)
    for (let byte = 0; byte < width; byte++) value = (value + (planes[byte * length + i]! << (8 * byte))) | 0;
  return numbers;
}

export const packPostings = ({ terms, starts, rows, ...rest }: Postings): PackedPostings => ({
  ...rest,
  terms: packed(terms),
  starts: packed(starts),
  rows: packed(rows),
});

export const unpackPostings = ({ terms, starts, rows, ...rest }: PackedPostings): Postings => ({
  ...rest,
  terms: unpacked(terms, Int32Array),
  starts: unpacked(starts, Uint32Array),
  rows: unpacked(rows, Uint16Array),
});
