import {
  BertModel,
  PretrainedConfig,
  Tensor,
  type PretrainedModelOptions,
  type PreTrainedModel,
} from '@huggingface/transformers';
import { memoize } from 'es-toolkit';
import { free } from '../domain/free';
import { EXTERNAL_DATA_NAME, type ModelFiles } from './files';
import type { Batch, Device, Encoder, Outputs, Runner } from './runner';
import { loadWeights } from './weights';

export interface OnnxRunner {
  run: Runner;
  preload(encoder: Encoder): Promise<void>;
}

export async function loadEncoder(
  files: ModelFiles,
  encoder: Encoder,
  graph: Device,
  options: PretrainedModelOptions,
): Promise<PreTrainedModel> {
  const weights = await loadWeights(encoder, files);
  const model = await BertModel.from_pretrained(`${files.folder}/${encoder}`, {
    ...options,
    session_options: {
      ...options.session_options,
      externalData: [{ path: EXTERNAL_DATA_NAME, data: new Uint8Array(weights) }],
    },
    config: new PretrainedConfig({ model_type: 'bert' }),
    subfolder: '',
    model_file_name: graph,
    // The one type that adds no suffix to the file's name.
    dtype: 'fp32',
    local_files_only: true,
  });
  // The runtime has made its own copy.
  free(weights);
  return model;
}

/** Each encoder is opened once, when it is first needed. */
export function createOnnxRunner(open: (encoder: Encoder) => Promise<PreTrainedModel>): OnnxRunner {
  const load = memoize(open);
  return {
    async preload(encoder) {
      await load(encoder);
    },
    async run<E extends Encoder>(encoder: E, { rows, tokens, embeddings, types, mask }: Batch) {
      const model = await load(encoder);
      const outputs: Record<string, Tensor> = await model.forward({
        embeddings: new Tensor('float32', embeddings, [rows, tokens, embeddings.length / mask.length]),
        types: new Tensor('int32', types, [rows, tokens]),
        mask: new Tensor('float32', mask, [rows, tokens]),
      });
      return Object.fromEntries(Object.entries(outputs).map(([name, { data }]) => [name, data])) as Outputs<E>;
    },
  };
}
