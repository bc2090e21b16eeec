import {
  BertModel,
  PretrainedConfig,
  Tensor,
  type PretrainedModelOptions,
  type PreTrainedModel,
} from '@huggingface/transformers';
import { memoize } from 'es-toolkit';
import type { Batch, Device, Encoder, Outputs, Runner } from './runner';

export interface OnnxRunner {
  run: Runner;
  preload(encoder: Encoder): Promise<void>;
}

export const loadEncoder = (
  folder: string,
  device: Device,
  options: PretrainedModelOptions,
): Promise<PreTrainedModel> =>
  BertModel.from_pretrained(folder, {
    ...options,
    config: new PretrainedConfig({ model_type: 'bert' }),
    subfolder: '',
    model_file_name: device,
    // The one type that adds no suffix to the file's name.
    dtype: 'fp32',
    local_files_only: true,
  });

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
