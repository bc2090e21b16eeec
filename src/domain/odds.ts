export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Applies a linear classifier. `head` has one weight per dimension, followed by the bias. */
export function logitOf(head: number[], vector: Float32Array): number {
  let odds = head.at(-1)!;
  for (let i = 0; i < vector.length; i++) odds += vector[i]! * head[i]!;
  return odds;
}
