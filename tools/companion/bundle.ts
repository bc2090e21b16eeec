// Bundles the companion into one file that needs only Node.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFile } from 'atomically';
import { build } from 'esbuild';
import { noticesFor } from '../release/licences';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

export async function bundleCompanion(path: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: PROJECT,
    entryPoints: ['companion/main.ts'],
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Node starts a CommonJS file sooner than a module.
    format: 'cjs',
    mainFields: ['module', 'main'],
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const notices = await noticesFor(Object.keys(metafile.inputs).map((input) => join(PROJECT, input)));
  const licences = `${await readFile(join(PROJECT, 'LICENSE'), 'utf8')}\n${notices}`.replace(/^/gm, '// ');
  await writeFile(path, `#!/usr/bin/env node\n${outputFiles[0]!.text}\n${licences}\n`, { mode: 0o755 });
}
