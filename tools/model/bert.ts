import type { Device } from '../../src/model/runner';
import { BASE } from './base';
import type { Checkpoint } from './checkpoint';
import type { Graph, Value } from './graph';
import { MULTIPLIERS } from './linear';
import { transpose, vector } from './tensors';

interface BertInputs {
  /** Word plus position, `[batch, tokens, width]`. */
  embeddings: Value;
  types: Value;
  /** Floats: 1 for a token, 0 for padding. */
  mask: Value;
}

/** Adds BERT to the graph and returns its last hidden state. */
export function addBert(graph: Graph, checkpoint: Checkpoint, device: Device, inputs: BertInputs): Value {
  const epsilon = BASE.layerNormEpsilon;
  const floats = (name: string): Value => graph.weight(name, checkpoint.floats(name));
  const norm = (name: string): Value[] => [floats(`${name}.LayerNorm.weight`), floats(`${name}.LayerNorm.bias`)];

  /** Without the bias, which the next operator adds in the same pass. */
  const project = (input: Value, names: string[]): Value[] => {
    const multiply = MULTIPLIERS[device](graph, input);
    return names.map((name) => {
      const matrix = checkpoint.quantised(`${name}.weight`);
      return multiply(graph.weight(name, transpose(matrix)), graph.weight(`${name}.scales`, vector(matrix.scales)));
    });
  };
  const addAndNorm = (input: Value, residual: Value, name: string): Value =>
    graph.op(
      'SkipLayerNormalization',
      [...project(input, [`${name}.dense`]), residual, ...norm(name), floats(`${name}.dense.bias`)],
      { epsilon },
    );

  const types = graph.op('Gather', [floats('embeddings.token_type_embeddings.weight'), inputs.types]);
  const embedded = graph.op('Add', [inputs.embeddings, types]);
  const paddingBias = addPaddingBias(graph, inputs.mask);
  let hidden = graph.op('LayerNormalization', [embedded, ...norm('embeddings')], { epsilon });

  for (const layer of checkpoint.layers) {
    const parts = ['query', 'key', 'value'].map((part) => `${layer}.attention.self.${part}`);
    const biases = Float32Array.from(parts.flatMap((part) => [...checkpoint.floats(`${part}.bias`).data]));
    const attended = graph.op(
      'MultiHeadAttention',
      [...project(hidden, parts), graph.weight(`${layer}.attention.bias`, vector(biases)), '', paddingBias],
      { num_heads: BASE.attentionHeads },
    );
    hidden = addAndNorm(attended, hidden, `${layer}.attention.output`);

    const wide = `${layer}.intermediate.dense`;
    const activated = graph.op('FastGelu', [...project(hidden, [wide]), floats(`${wide}.bias`)]);
    hidden = addAndNorm(activated, hidden, `${layer}.output`);
  }
  return hidden;
}

/** `[batch, 1, tokens, tokens]`, because attention on WebGPU takes a bias but no padding mask. */
function addPaddingBias(graph: Graph, mask: Value): Value {
  const penalty = graph.op('Mul', [graph.op('Sub', [mask, graph.scalar(1)]), graph.scalar(10_000)]);
  const byKey = graph.op('Unsqueeze', [penalty, graph.integers(1, 2)]);
  const byQuery = graph.op('Unsqueeze', [mask, graph.integers(1, 3)]);
  return graph.op('Mul', [byKey, byQuery]);
}
