import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { MemoryRow } from '../../src/domain/memory';
import type { MemoryFilter } from '../../src/domain/protocol/library';
import { BROWSERS, launch, until, welcomed, type Rig } from '../harness';
import { captureChat } from '../harness/capture-chat';
import { Screen } from '../harness/screen';
import { claudeStandIn, type ClaudeStandIn } from '../stand-in/claude';

export const PEANUTS = "I'm allergic to peanuts";
export const MARKUP = 'My banner says <img src=x onerror=alert(1)> <b>hi</b>';

/** One browser shared by a file of tests of extension pages. Each test starts with an empty store. */
class Screens {
  rig!: Rig<ClaudeStandIn>;
  readonly opened: { close(): Promise<void> }[] = [];

  async open(path: string): Promise<Screen> {
    const screen = await Screen.inTab(this.rig, path);
    this.opened.push(screen);
    return screen;
  }

  async openFromToolbar(): Promise<Screen> {
    const screen = await Screen.fromToolbar(this.rig);
    this.opened.push(screen);
    return screen;
  }

  async openChat(path?: string) {
    const tab = await this.rig.openChat(path);
    this.opened.push(tab.page);
    return tab;
  }

  /** Adds typed memories and returns their ids. */
  async add(...texts: string[]): Promise<string[]> {
    const ids = [];
    for (const text of texts) ids.push((await this.rig.ask('addMemory', { text })).token);
    return ids;
  }

  /** Imports the text as a mention, so that the test does not depend on the reader's judgement. */
  async addMention(text: string): Promise<void> {
    const line = { site: 'claude', title: '', text, isMention: true, origin: 'memory', project: 'none' } as const;
    const start = { signature: text, choices: { leftOut: [] }, sites: ['claude'], sizes: {}, statements: [line] };
    await this.rig.ask('finishImport', { id: (await this.rig.ask('startImport', start)).id });
    await until('the mention', async () => (await this.memories({ status: 'mention' })).length > 0);
  }

  /** Learns from a chat, and approves any pending memories. */
  async learn(text: string, options?: Parameters<typeof captureChat>[2]): Promise<void> {
    await captureChat(this.rig, text, options);
    const ids = (await this.memories({ status: 'pending' })).map(({ id }) => id);
    if (ids.length > 0) await this.rig.ask('markMemories', { ids, mark: 'approve' });
  }

  async memories(filter: MemoryFilter = { status: 'active' }): Promise<MemoryRow[]> {
    return (await this.rig.ask('listMemories', { ...filter, offset: 0, limit: 500 })).rows;
  }

  async settings() {
    return (await this.rig.ask('overview', {})).settings;
  }

  /** Polls, because a page shows a changed setting before the engine has saved it. */
  hasSettings(expected: object): Promise<void> {
    return expect.poll(() => this.settings(), { timeout: 30_000 }).toMatchObject(expected);
  }
}

/** Use `inChromium` for tests that need Chromium's driver, or that are not worth running twice. */
export function onScreens(tests: (screens: Screens, inChromium: typeof test) => void): void {
  describe.each(BROWSERS)('%s', (browser) => {
    const screens = new Screens();
    beforeAll(async () => {
      screens.rig = await launch(browser, await claudeStandIn());
      await welcomed(screens.rig);
    });
    beforeEach(async () => {
      screens.rig.site.reset();
      await screens.rig.ask('eraseEverything', {});
      await screens.rig.ask('changeSettings', { consented: true, language: 'en' });
    });
    afterEach(async () => {
      for (const opened of screens.opened.splice(0).toReversed()) await opened.close();
    });
    afterAll(() => screens.rig?.close());
    tests(screens, browser === 'chromium' ? test : () => {});
  });
}
