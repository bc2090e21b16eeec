import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Measure } from '../bench';
import { runWxt } from '../build';

/** The packages as `npm run zip` makes them. They are built in a temporary folder, because the usual build is in use. */
export const zips: Measure = async function* ({ scratch }) {
  for (const [target, key] of Object.entries({ chrome: 'zipChromeMB', firefox: 'zipFirefoxMB' })) {
    runWxt(['zip', '-b', target, '--no-sources'], { KEEPSAKE_OUT: scratch });
    const name = (await readdir(scratch)).find((file) => file.endsWith(`-${target}.zip`))!;
    yield { key, value: (await stat(join(scratch, name))).size / 1e6 };
  }
};
