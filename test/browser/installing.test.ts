import { describe, expect, test } from 'vitest';
import { splitBlock } from '../../src/text/block';
import { BROWSERS, launch } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { GRAZ, PINNED, Session } from './session';

describe.each(BROWSERS)('%s', (browser) => {
  test('a tab that was open before Keepsake was installed works without a reload', async ({ onTestFinished }) => {
    const session = new Session(browser);
    const rig = (session.rig = await launch(browser, await claudeStandIn(), { installed: false }));
    onTestFinished(() => rig.close());
    const tab = await rig.openChat();
    await tab.type('Hello. ');
    await rig.update();
    await rig.ask('changeSettings', { consented: true });
    await session.pin();
    await tab.type(GRAZ);
    await tab.overlayShows(PINNED, '.chip');
    expect(await tab.page.$$('keepsake-overlay')).toHaveLength(1);
    expect(splitBlock(await tab.send())).toEqual({ typed: `Hello. ${GRAZ}`, block: expect.stringContaining(PINNED) });
    await session.learns('Graz');
  });
});
