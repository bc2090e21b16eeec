// Bundles the companion into one file that needs only Node.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { writeFile } from 'atomically';
import { build, type Plugin } from 'esbuild';
import { licencesFor } from '../release/licences';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

async function bundle(entry: string, plugins: Plugin[] = []): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: PROJECT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20',
    // Node starts a CommonJS file faster than an ES module, and `require` needs no module loader.
    format: 'cjs',
    supported: { 'dynamic-import': false },
    mainFields: ['module', 'main'],
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
    plugins,
  });
  return { code: outputFiles[0]!.text, inputs: Object.keys(metafile.inputs).map((input) => join(PROJECT, input)) };
}

/**
 * Embeds the other commands compressed, because just parsing the MCP SDK and zod would make hooks too slow. This way
 * they add about 2 ms.
 */
const compressedCommands = (code: string): Plugin => ({
  name: 'unparsed-commands',
  setup(plugin) {
    plugin.onLoad({ filter: /companion[\\/]commands\.ts$/ }, () => ({
      contents: `const loaded = {};
        const code = require('node:zlib').gunzipSync(Buffer.from('${gzipSync(code).toString('base64')}', 'base64'));
        new Function('module', 'require', code.toString())(loaded, require('node:module').createRequire(__filename));
        export const { runCommand } = loaded.exports;`,
    }));
  },
});

export async function bundleCompanion(path: string): Promise<void> {
  const commands = await bundle('companion/commands.ts');
  const main = await bundle('companion/main.ts', [compressedCommands(commands.code)]);
  const notices = await licencesFor([...main.inputs, ...commands.inputs]);
  const licences = `${await readFile(join(PROJECT, 'LICENSE'), 'utf8')}\n${notices}`.replace(/^/gm, '// ');
  await writeFile(path, `#!/usr/bin/env node\n${main.code}\n${licences}\n`, { mode: 0o755 });
}
