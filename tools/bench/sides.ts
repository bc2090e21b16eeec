// The two extensions in one browser.
import { isEqual } from 'es-toolkit';
import type { Page } from 'puppeteer-core';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Overview } from '../../src/domain/protocol/library';
import type { Place } from '../../src/domain/protocol/page';
import { until, type Rig } from '../../test/harness';
import { ORGANISATIONS } from '../../test/stand-in/claude/switches';
import versions from '../../training/weights/versions.json';
import type * as BaselineScript from './in-page/baseline';
import type * as OurScript from './in-page/ours';
import type * as SeedScript from './in-page/seed';
import { inject, type Remote } from './remote';
import type { Contents, Stock } from './stock';

export const NEW_CHAT: Place = { site: 'claude', account: ORGANISATIONS.personal, project: 'none' };

/** Lets the browser finish with what was just written or ended. */
const SETTLE_MS = 500;

const needed = (stock: Stock, { turns }: Contents): Stock => (turns > 0 ? stock : { ...stock, chats: [] });

export class Ours {
  page!: Page;
  does!: Remote<typeof OurScript>;
  private contents?: Contents;

  constructor(
    private readonly rig: Rig,
    private readonly stock: Stock,
  ) {}

  /** The same stock, in another browser. */
  in(rig: Rig): Ours {
    return new Ours(rig, this.stock);
  }

  /** In a fresh process, so that nothing of an earlier measure counts as our memory. */
  async restart(): Promise<void> {
    await this.page?.close();
    await this.rig.update();
    this.page = await this.rig.openExtensionPage('manifest.json');
    this.does = await inject(this.page, 'ours');
    await sleep(SETTLE_MS);
    for (const page of await this.rig.browser.pages())
      if (await page.evaluate('location.pathname === "/welcome.html"').catch(() => false)) await page.close();
    await this.answering();
  }

  /** Makes the store hold this, unless it was last made to and `changed` has not been called. */
  async holding({ memories = 0, mentions = 0, turns = 0 }: Partial<Contents>): Promise<void> {
    const contents = { memories, mentions, turns };
    if (isEqual(contents, this.contents)) return;
    await this.rig.ask('eraseEverything', {});
    const page = await this.rig.openExtensionPage('manifest.json');
    const { seed } = await inject<typeof SeedScript>(page, 'seed');
    await seed(needed(this.stock, contents), contents, NEW_CHAT, versions);
    await page.close();
    await this.sleep();
    const { activeCount } = await this.answering();
    const active = memories - mentions;
    if (activeCount !== active) throw new Error(`The store has ${activeCount} active memories, not ${active}.`);
    this.contents = contents;
  }

  changed(): void {
    this.contents = undefined;
  }

  /** Ends the model and the background. */
  async sleep(): Promise<void> {
    await this.does.endModel();
    await this.rig.killBackground();
    await sleep(SETTLE_MS);
  }

  /** Firefox loses messages while the background starts. */
  private answering(): Promise<Overview> {
    return until('the background', () => this.rig.ask('overview', {}).catch(() => undefined));
  }

  /** Returns once every turn is distilled and has its vector. */
  async caughtUp(): Promise<void> {
    for (; ; await sleep(100)) {
      if ((await this.rig.ask('indexStatus', {})).waiting > 0) continue;
      const { waitingChats, parkedChats } = await this.rig.ask('overview', {});
      if (parkedChats > 0) throw new Error('A chat could not be read.');
      if (waitingChats === 0) return;
    }
  }
}

export class Baseline {
  does!: Remote<typeof BaselineScript>;
  private page?: Page;

  constructor(
    private readonly open: (path: string) => Promise<Page>,
    private readonly stock: Stock,
  ) {}

  /** Its engine is then stopped, and starts with the first request. */
  async holding({ memories = 0, turns = 0 }: Partial<Contents>): Promise<void> {
    await this.close();
    this.page = await this.open('client.html');
    this.does = await inject(this.page, 'baseline');
    await this.does.seed(needed(this.stock, { memories, turns }), { memories, turns });
  }

  async sleep(): Promise<void> {
    await this.does.stop();
    await sleep(SETTLE_MS);
  }

  async close(): Promise<void> {
    await this.page?.close();
    this.page = undefined;
  }
}
