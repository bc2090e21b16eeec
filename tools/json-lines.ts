import { readFile } from 'node:fs/promises';
import { z } from '../src/domain/zod';

/** One value for each line that is not blank. An error names the file and the line. */
export async function readJsonLines<Value>(file: string | URL, schema: z.ZodType<Value>): Promise<Value[]> {
  const lines = new TextDecoder().decode(await readFile(file)).split('\n');
  return lines.flatMap((line, i) => {
    try {
      return line.trim() ? [schema.parse(JSON.parse(line))] : [];
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
      throw new Error(`${String(file)}, line ${i + 1}: ${cause}`, { cause: error });
    }
  });
}
