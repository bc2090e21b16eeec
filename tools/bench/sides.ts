// Controls the two extensions that are compared, which run in one browser.
import { isEqual } from 'es-toolkit';
import type { Page } from 'puppeteer-core';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Overview } from '../../src/domain/protocol/library';
import type { Place } from '../../src/domain/protocol/page';
import { until, type Rig } from '../../test/harness';
import { ORGANISATIONS } from '../../test/stand-in/claude/switches';
import versions from '../../training/weights/versions.json';
import type * as BaselineScript from './in-page/baseline';
import type * as KeepsakeScript from './in-page/keepsake';
import type * as SeedScript from './in-page/seed';
import { inject, type Remote } from './remote';
import { mentionsAmong, type SeedData, type StoreSize } from './seed-data';

export const NEW_CHAT: Place = { site: 'claude', account: ORGANISATIONS.personal, project: 'none' };

/** Time for the browser to finish writing or closing. */
const SETTLE_MS = 500;

/** The chats are megabytes of text, so they are sent to the page only when they are used. */
const dataFor = (data: SeedData, { turns }: StoreSize): SeedData => (turns > 0 ? data : { ...data, chats: [] });

export class KeepsakeSide {
  page!: Page;
  script!: Remote<typeof KeepsakeScript>;
  private size?: StoreSize;

  constructor(
    private readonly rig: Rig,
    private readonly data: SeedData,
  ) {}

  inBrowser(rig: Rig): KeepsakeSide {
    return new KeepsakeSide(rig, this.data);
  }

  /** Starts a new process, so that memory from an earlier measure is not counted. */
  async restart(): Promise<void> {
    // An update of the extension has already closed it.
    if (!this.page?.isClosed()) await this.page?.close();
    await this.rig.update();
    this.page = await this.rig.openExtensionPage('manifest.json');
    this.script = await inject(this.page, 'keepsake');
    await sleep(SETTLE_MS);
    for (const page of await this.rig.browser.pages())
      if (await page.evaluate('location.pathname === "/welcome.html"').catch(() => false)) await page.close();
    await this.waitForBackground();
  }

  /** Erases and fills the store. It does nothing if the store already has this size and is not marked as changed. */
  async fill({ memories = 0, turns = 0 }: Partial<StoreSize>): Promise<void> {
    const size = { memories, turns };
    if (isEqual(size, this.size)) return;
    await this.rig.ask('eraseEverything', {});
    const page = await this.rig.openExtensionPage('manifest.json');
    const { seed } = await inject<typeof SeedScript>(page, 'seed');
    await seed(dataFor(this.data, size), size, NEW_CHAT, versions);
    await page.close();
    await this.sleep();
    const { activeCount } = await this.waitForBackground();
    const active = memories - mentionsAmong(memories);
    if (activeCount !== active) throw new Error(`The store has ${activeCount} active memories, not ${active}.`);
    this.size = size;
  }

  /** So that loading them is not timed. */
  async loadModels(): Promise<void> {
    await this.script.learn(NEW_CHAT, [{ role: 'user', text: 'Load the model' }]);
    await this.waitUntilLearned();
  }

  markChanged(): void {
    this.size = undefined;
  }

  /** Ends the model and the background. */
  async sleep(): Promise<void> {
    await this.script.endModel();
    await this.rig.killBackground();
    await sleep(SETTLE_MS);
  }

  /** Firefox loses messages while the background starts. */
  private waitForBackground(): Promise<Overview> {
    return until('the background', () => this.rig.ask('overview', {}).catch(() => undefined));
  }

  /** Returns once every turn is distilled and has its vector. */
  async waitUntilLearned(): Promise<void> {
    for (; ; await sleep(100)) {
      if ((await this.rig.ask('indexStatus', {})).waiting > 0) continue;
      const { waitingChats, parkedChats } = await this.rig.ask('overview', {});
      if (parkedChats > 0) throw new Error('A chat could not be read.');
      if (waitingChats === 0) return;
    }
  }
}

export class BaselineSide {
  script!: Remote<typeof BaselineScript>;
  private page?: Page;

  constructor(
    private readonly open: (path: string) => Promise<Page>,
    private readonly data: SeedData,
  ) {}

  /** Fills the store and leaves the engine stopped. The first request starts it. */
  async fill({ memories = 0, turns = 0 }: Partial<StoreSize>): Promise<void> {
    await this.close();
    this.page = await this.open('client.html');
    this.script = await inject(this.page, 'baseline');
    await this.script.seed(dataFor(this.data, { memories, turns }), { memories, turns });
  }

  async sleep(): Promise<void> {
    await this.script.stop();
    await sleep(SETTLE_MS);
  }

  async close(): Promise<void> {
    await this.page?.close();
    this.page = undefined;
  }
}
