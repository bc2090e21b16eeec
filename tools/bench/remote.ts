import type { Page } from 'puppeteer-core';
import { until } from '../../test/harness';
import { bundle } from './build';

export type Remote<Script> = {
  [Name in keyof Script]: Script[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Awaited<Result>>
    : never;
};

/** Runs a module of `in-page/` in a page, and returns functions that call its exports there. */
export async function inject<Script>(page: Page, name: string): Promise<Remote<Script>> {
  await until('the page', () => page.evaluate('!!document.body'));
  await page.evaluate(`${await bundle(`in-page/${name}.ts`, { globalName: 'script' })}; void (window.bench = script)`);
  const call =
    (method: string) =>
    (...parameters: unknown[]): Promise<unknown> =>
      page.evaluate(`bench.${method}(...JSON.parse(${JSON.stringify(JSON.stringify(parameters))}))`);
  const names = (await page.evaluate('Object.keys(bench)')) as string[];
  return Object.fromEntries(names.map((method) => [method, call(method)])) as Remote<Script>;
}
