import type { Model } from '../../src/domain/model';

function remembering<Input, Output>(
  compute: (inputs: Input[]) => Promise<Output[]>,
): (inputs: Input[]) => Promise<Output[]> {
  const known = new Map<string, Output>();
  return async (inputs) => {
    const missing = inputs.filter((input) => !known.has(JSON.stringify(input)));
    for (const [i, output] of (missing.length > 0 ? await compute(missing) : []).entries())
      known.set(JSON.stringify(missing[i]), output);
    return inputs.map((input) => known.get(JSON.stringify(input))!);
  };
}

/** Scenarios often share thousands of memories, and the model answers the same each time. */
export const withRememberedAnswers = (model: Model): Model => ({
  versions: model.versions,
  embed: remembering((texts) => model.embed(texts, 'bulk')),
  read: (passages) => model.read(passages),
  relate: remembering((pairs) => model.relate(pairs)),
});
