import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { z } from '../src/domain/zod';

/** Parses one value per non-blank line, after decompressing a `.gz` file. Errors name the file and the line. */
export async function readJsonLines<Value>(file: string | URL, schema: z.ZodType<Value>): Promise<Value[]> {
  const bytes = await readFile(file);
  const lines = new TextDecoder().decode(String(file).endsWith('.gz') ? gunzipSync(bytes) : bytes).split('\n');
  return lines.flatMap((line, i) => {
    try {
      return line.trim() ? [schema.parse(JSON.parse(line))] : [];
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      throw new Error(`${String(file)}, line ${i + 1}: ${cause}`, { cause: error });
    }
  });
}
