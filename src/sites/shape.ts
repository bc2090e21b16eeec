// Validates data from sites. It uses Valibot, which is small, because this code is loaded on every chat page.
import * as v from 'valibot';

/** The parsed value, or undefined if it does not match the schema. */
export function tryParse<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> | undefined {
  const { success, output } = v.safeParse(schema, value, { abortEarly: true });
  return success ? output : undefined;
}

/** An optional field that is treated as absent if it is invalid, so that it cannot make the whole chat fail. */
export const lenient = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> => v.fallback(v.optional(schema), undefined);

export const optionalText = v.nullish(v.string());

/** Returns undefined for invalid JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
