import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { CommonSwitches } from './switches';

export const CSP = "default-src 'self'; img-src data:; object-src 'none'; base-uri 'none'; frame-ancestors 'self'";

/** The page's script and styles, by path. */
export async function bundleApp(main: URL): Promise<Record<string, { type: string; body: string }>> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(main)],
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
    bundle: true,
    minify: true,
    write: false,
    outdir: 'assets',
  });
  const bodyOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))!.text;
  return {
    '/main.js': { type: 'text/javascript', body: bodyOf('.js') },
    '/main.css': { type: 'text/css', body: bodyOf('.css') },
  };
}

export const shell = (switches: CommonSwitches, earlyInputId: string): string => `<!doctype html>
<html data-mode="${switches.theme}" lang="${switches.language}" dir="${switches.language === 'ar' ? 'rtl' : 'ltr'}">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Stand-in</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/main.css">
<script type="application/json" id="switches">${JSON.stringify(switches)}</script>
</head>
<body><div id="app"></div><textarea class="early" id="${earlyInputId}" aria-label="Message"></textarea><script src="/main.js"></script></body>
</html>`;
