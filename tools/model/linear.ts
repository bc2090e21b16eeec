import type { Device } from '../../src/model/runner';
import { DataType, type Graph, type Value } from './graph';

/** Takes an input and returns a function that multiplies it by an int8 matrix with a scale for each column. */
type Multiplier = (graph: Graph, input: Value) => (matrix: Value, scales: Value) => Value;

/** ORT's usual dynamic int8 has one scale a batch, which is less exact and makes a vector depend on the other texts in its batch. */
const inIntegers: Multiplier = (graph, input) => {
  const one = graph.scalar(1);
  const zeroPoint = graph.byte(128);
  const peak = graph.op('ReduceMax', [graph.op('Abs', [input])], { axes: [-1] });
  const tokenScale = graph.op('Div', [peak, graph.scalar(127)]);
  const quantised = graph.op('QuantizeLinear', [graph.op('Div', [input, tokenScale]), one, zeroPoint]);
  return (matrix, scales) =>
    graph.op('Mul', [graph.op('MatMulIntegerToFloat', [quantised, matrix, one, scales, zeroPoint]), tokenScale]);
};

/** WebGPU lacks the integer operators. ORT folds the cast and the scaling into a float matrix as it loads. */
const inFloats: Multiplier = (graph, input) => (matrix, scales) =>
  graph.op('MatMul', [input, graph.op('Mul', [graph.op('Cast', [matrix], { to: DataType.FLOAT }), scales])]);

export const MULTIPLIERS: Record<Device, Multiplier> = { cpu: inIntegers, webgpu: inFloats };
