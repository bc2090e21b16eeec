import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { z } from '../src/domain/zod';

/** One value for each line that is not blank, unpacked first if the name ends in `.gz`. An error names the file and the line. */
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
