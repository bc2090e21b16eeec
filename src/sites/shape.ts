// Checking what a site gives. Valibot, because these checks are part of the script that every chat page loads.
import * as v from 'valibot';

/** The value as the schema has it, or undefined if it has another shape. */
export function shaped<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> | undefined {
  const { success, output } = v.safeParse(schema, value, { abortEarly: true });
  return success ? output : undefined;
}

/** For a field that must not fail its chat: in another shape, it counts as absent. */
export const ifKnown = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> => v.fallback(v.optional(schema), undefined);

export const optionalText = v.nullish(v.string());

/** Undefined for anything that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
