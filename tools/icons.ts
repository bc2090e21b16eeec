// Draws the extension's icons from the logo.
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
} finally {
  await browser.close();
}
