import { logistic } from '../../src/domain/odds';

const [ROUNDS, RATE] = [1500, 0.1];

export interface Example {
  inputs: number[];
  /** From 0 to 1. */
  outcome: number;
  /** How many examples it counts as. */
  weight?: number;
}

/** Logistic regression by Adam, to two decimals. `shrinkage` pulls each weight towards zero. */
export function fitLogistic(examples: Example[], shrinkage: number): number[] {
  const size = examples[0]!.inputs.length;
  const [weights, momentum, spread] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight) => shrinkage * weight);
    for (const { inputs, outcome, weight = 1 } of examples) {
      let odds = 0;
      for (let i = 0; i < size; i++) odds += inputs[i]! * weights[i]!;
      const error = weight * (logistic(odds) - outcome);
      for (let i = 0; i < size; i++) slope[i]! += error * inputs[i]!;
    }
    for (const [i, gradient] of slope.entries()) {
      momentum[i] = 0.9 * momentum[i]! + 0.1 * gradient;
      spread[i] = 0.99 * spread[i]! + 0.01 * gradient ** 2;
      weights[i]! -= (RATE * (1 - round / ROUNDS) * momentum[i]) / (Math.sqrt(spread[i]) + 1e-8);
    }
  }
  return Array.from(weights, (weight) => Number(weight.toFixed(2)));
}
