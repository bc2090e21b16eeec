import { Refusal } from './refusal';
import { z } from './zod';

/** A validated request with its type. */
export type ParsedRequest<List> = { [Type in keyof List]: { type: Type; request: z.infer<List[Type]> } }[keyof List];

export function parseRequest<List extends Record<string, z.ZodType>>(
  list: List,
  type: string,
  request: unknown,
): ParsedRequest<List> {
  if (!Object.hasOwn(list, type)) throw new Refusal('bad-request', `There is no request called ${type.slice(0, 100)}.`);
  const parsed = list[type]!.safeParse(request);
  if (!parsed.success) throw new Refusal('bad-request', z.prettifyError(parsed.error));
  return { type, request: parsed.data } as ParsedRequest<List>;
}
