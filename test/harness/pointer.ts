// Reliable clicks. A page can re-render between finding an element and clicking it, so that the click hits something
// else.
import type { Page, Point } from 'puppeteer-core';
import { until } from './until';

/** Runs in the page. Returns the centre of an element if a click there would reach it. */
const CENTRE_OF = `(element) => {
  const reaches = ({ x, y }) => {
    const hit = element.isConnected && element.getRootNode().elementFromPoint(x, y);
    return !!hit && [element, ...(element.labels ?? [])].some((one) => one.contains(hit));
  };
  const centre = () => [...element.getClientRects()]
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
    .find(reaches);
  if (element && !centre()) element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return { point: element && centre(), reaches };
}`;

/**
 * Runs in the page. Blocks the next click unless it hits the element. `hasMissed()` stops blocking and returns the
 * result.
 */
const AIM_AT = `(element) => {
  const { point, reaches } = (${CENTRE_OF})(element);
  if (!point) return;
  const aiming = new AbortController();
  let hits = 0;
  for (const [step, type] of ['mousedown', 'mouseup', 'click'].entries()) {
    addEventListener(type, (event) => {
      if (!event.isTrusted || hits >= 2) return;
      if (hits === step && reaches(point)) return void hits++;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, { capture: true, signal: aiming.signal });
  }
  window.hasMissed = () => (aiming.abort(), hits < 2);
  return point;
}`;

/** `find` is an expression for the element. It is evaluated again on each attempt. */
export const centreOf = (page: Page, what: string, find: string): Promise<Point> =>
  until(what, () => page.evaluate(`(${CENTRE_OF})(${find}).point`) as Promise<Point | undefined>);

/** Clicks the element once, with the real mouse, and tries again if it was moved or replaced meanwhile. */
export async function click(page: Page, what: string, find: string): Promise<void> {
  await until(what, async () => {
    const point = (await page.evaluate(`(${AIM_AT})(${find})`)) as Point | undefined;
    if (!point) return false;
    await page.mouse.click(point.x, point.y);
    // If the page is gone, the click closed it or navigated away, so it was a hit.
    if (!(await page.evaluate('window.hasMissed?.()').catch(() => false))) return true;
    // Otherwise Firefox counts the next try as a double click.
    await page.mouse.move(0, 0);
    return false;
  });
}

export const bySelector = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
