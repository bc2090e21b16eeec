import { BASE } from './base';
import { addBert } from './bert';
import { Checkpoint } from './checkpoint';
import { fetchBaseFile } from './fetch-base';
import { DataType, Graph, type Value } from './graph';
import { writeFiles } from './write-files';

/** Writes the untuned, unpruned base as a folder that `pipeline('feature-extraction', …, { dtype: 'q8' })` loads. */
export async function packBaseline(folder: string): Promise<void> {
  const base = new Checkpoint(await fetchBaseFile(BASE.weights));
  const graph = new Graph();
  const input = (name: string): Value => graph.input(name, DataType.INT64, ['batch', 'tokens']);
  const hidden = addBert(graph, base, 'cpu', {
    embeddings: addLookup(graph, base, input('input_ids')),
    mask: graph.op('Cast', [input('attention_mask')], { to: DataType.FLOAT }),
    types: input('token_type_ids'),
  });
  await writeFiles(folder, {
    'config.json': JSON.stringify({ model_type: 'bert' }),
    'tokenizer.json': await fetchBaseFile(BASE.tokenizer),
    'tokenizer_config.json': JSON.stringify({ model_max_length: 512, pad_token: '<pad>', eos_token: '</s>' }),
    'onnx/model_quantized.onnx': graph.serialise({ last_hidden_state: hidden }),
  });
}

function addLookup(graph: Graph, base: Checkpoint, ids: Value): Value {
  const table = base.quantised('embeddings.word_embeddings.weight');
  const rows = graph.op('Cast', [graph.op('Gather', [graph.constant(table), ids])], { to: DataType.FLOAT });
  const scales = graph.op('Gather', [graph.constant({ shape: [table.scales.length, 1], data: table.scales }), ids]);
  const positions = graph.op('Slice', [
    graph.constant(base.floats('embeddings.position_embeddings.weight')),
    graph.integers(0),
    graph.op('Shape', [ids], { start: 1 }),
  ]);
  return graph.op('Add', [graph.op('Mul', [rows, scales]), positions]);
}
