// Draws the extension's icons, and the Chrome Web Store's tile, from the logo.
import { mkdirSync, readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { executableOf } from '../test/harness/executables';

const SIZES = [16, 32, 48, 96, 128];

const browser = await puppeteer.launch({
  executablePath: await executableOf('chromium'),
  // Chromium does not start as root with its sandbox on.
  args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
});
try {
  const page = await browser.newPage();
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${readFileSync('src/ui/logo.svg')}`);
  mkdirSync('public/icon', { recursive: true });
  for (const size of SIZES) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
  }
  await page.addStyleTag({ content: 'body { background: #e3f0ec } svg { width: 180px; margin: 50px auto 0 }' });
  await page.setViewport({ width: 440, height: 280 });
  await page.screenshot({ path: 'docs/store/images/tile.png' });
} finally {
  await browser.close();
}
