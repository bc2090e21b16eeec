import { Tokenizer, TokenParser, TokenType, type ParsedTokenInfo } from '@streamparser/json';
import { ImportProblem } from '../../domain/import-problem';
import { LIMITS } from '../../domain/limits';

/** Yielded in place of a record that is too large to parse. */
export const OVERSIZED = Symbol('oversized');

const STEPS: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.RIGHT_BRACE]: -1,
  [TokenType.RIGHT_BRACKET]: -1,
};

/** Streams the elements of a JSON array, or yields a single JSON object. Only one element is in memory at a time. */
export async function* jsonRecords(
  text: AsyncIterable<string> | string[],
  largest: number = LIMITS.chatCharacters,
): AsyncGenerator<unknown> {
  const ready: unknown[] = [];
  const tokenizer = new Tokenizer();
  let record: { parser?: TokenParser; offset: number; depth: number } | undefined;
  let depth = 0;
  let sinceToken = 0;

  tokenizer.onToken = (token: ParsedTokenInfo): void => {
    sinceToken = 0;
    const step = STEPS[token.token] ?? 0;
    const isOfList = depth === 0 ? token.token === TokenType.LEFT_BRACKET : step < 0 || token.token === TokenType.COMMA;
    if (!record && !isOfList) {
      const parser = new TokenParser({ paths: ['$'] });
      parser.onValue = ({ value }) => void ready.push(value);
      record = { parser, offset: token.offset, depth };
    }
    depth += step;
    if (depth > LIMITS.jsonDepth) throw new ImportProblem('json-too-deep');
    if (!record) return;
    if (token.offset - record.offset > largest) record.parser = undefined;
    record.parser?.write(token);
    if (depth > record.depth) return;
    if (!record.parser) ready.push(OVERSIZED);
    record = undefined;
  };

  for await (const chunk of text) {
    sinceToken += chunk.length;
    try {
      tokenizer.write(chunk);
    } finally {
      // Yield the records before a syntax error too, because they identify the kind of export.
      yield* ready.splice(0);
    }
    if (sinceToken > largest) throw new ImportProblem('text-too-long');
  }
  if (depth > 0) throw new ImportProblem('cut-off');
}
