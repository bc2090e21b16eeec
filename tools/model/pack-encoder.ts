import { WEIGHTS_FILES } from '../../src/model/files';
import { DEVICES, type Encoder } from '../../src/model/runner';
import { addBert } from './bert';
import type { Checkpoint } from './checkpoint';
import { DataType, Graph, type Value } from './graph';
import { transpose } from './tensors';
import { WeightsFile } from './weights-file';
import type { Files } from './write-files';

/** A graph for each device, over one file of weights. */
export function packEncoder(encoder: Encoder, checkpoint: Checkpoint): Files {
  const weights = new WeightsFile();
  const width = checkpoint.floats('embeddings.LayerNorm.bias').data.length;
  const files: Files = {};
  for (const device of DEVICES) {
    const graph = new Graph(weights);
    const mask = graph.input('mask', DataType.FLOAT, ['batch', 'tokens']);
    const hidden = addBert(graph, checkpoint, device, {
      embeddings: graph.input('embeddings', DataType.FLOAT, ['batch', 'tokens', width]),
      types: graph.input('types', DataType.INT32, ['batch', 'tokens']),
      mask,
    });
    const outputs = addHeads(graph, checkpoint, encoder, hidden, addMean(graph, hidden, mask));
    files[`${encoder}/${device}.onnx`] = graph.serialise(outputs);
  }
  return { ...files, [WEIGHTS_FILES[encoder]]: weights.serialise() };
}

function addMean(graph: Graph, hidden: Value, mask: Value): Value {
  const sumOverTokens = (value: Value): Value => graph.op('ReduceSum', [value, graph.integers(1)], { keepdims: 0 });
  const weights = graph.op('Unsqueeze', [mask, graph.integers(2)]);
  return graph.op('Div', [sumOverTokens(graph.op('Mul', [hidden, weights])), sumOverTokens(weights)]);
}

function addHeads(
  graph: Graph,
  checkpoint: Checkpoint,
  encoder: Encoder,
  hidden: Value,
  mean: Value,
): Record<string, Value> {
  const head = (name: string, input: Value): Value => {
    const matrix = graph.weight(`head.${name}.weight`, transpose(checkpoint.floats(`head.${name}.weight`)));
    const bias = graph.weight(`head.${name}.bias`, checkpoint.floats(`head.${name}.bias`));
    return graph.op('Add', [graph.op('MatMul', [input, matrix]), bias]);
  };
  if (encoder === 'retriever') {
    return {
      vector: graph.op('Div', [mean, graph.op('ReduceL2', [mean], { axes: [-1] })]),
      topic: head('topic', mean),
      bar: head('bar', mean),
    };
  }
  return {
    tags: graph.op('Softmax', [head('tags', hidden)]),
    begins: graph.op('Sigmoid', [head('begins', hidden)]),
    relation: graph.op('Softmax', [head('relation', mean)]),
  };
}
