type Numbers = number[] | Float32Array;

/** The cosine similarity of two unit vectors. */
export const cosine = (a: Numbers, b: Numbers): number => [...a].reduce((sum, value, i) => sum + value * b[i]!, 0);

export const largestDifference = (a: Numbers, b: Numbers): number =>
  Math.max(...[...a].map((value, i) => Math.abs(value - b[i]!)));
