import { expect, test } from 'vitest';
import { until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { ORGANISATIONS, PROJECTS } from '../stand-in/claude/switches';
import { GRAZ, inEachBrowser, PINNED, REX } from './session';

inEachBrowser(claudeStandIn, (session) => {
  /** Shows that capture works, and gives anything captured by mistake time to be stored. */
  async function storedAfterOrdinaryChat(tab) {
    session.site.reset();
    await tab.follow('a[href="/new"]');
    await tab.say(REX);
    await session.stores('Rex');
    return session.storedText();
  }

  test('nothing is read or stored before consent', async () => {
    await session.rig.ask('changeSettings', { consented: false });
    const tab = await session.open();
    await tab.say(GRAZ);
    await tab.follow('a[href="/new"]');
    expect(session.site.apiRequests).toEqual([]);
    await session.rig.ask('changeSettings', { consented: true });
    expect(await storedAfterOrdinaryChat(tab)).not.toContain('Graz');
  });

  test.for(['merged', 'legacy'])(
    'an incognito chat on the %s front end gets no memories and is not stored',
    async (frontEnd) => {
      session.site.switches.frontEnd = frontEnd;
      await session.pin();
      const tab = await session.open();
      await tab.type(GRAZ);
      await tab.overlayShows(PINNED, '.chip');
      await tab.click('a[href*=incognito]');
      await until('incognito', () =>
        tab.page.evaluate(() => document.querySelector('h1')?.textContent.includes('Incog')),
      );
      await tab.type('');
      expect(await tab.send()).toBe(GRAZ);
      await expect.poll(() => session.describeTab()).toEqual({ health: 'private' });
      expect(session.site.apiRequests).toEqual([]);
      expect(await storedAfterOrdinaryChat(tab)).not.toContain('Graz');
    },
  );

  test('a note is removed when the user opens an incognito chat', async () => {
    const tab = await session.open();
    await tab.say(GRAZ);
    await tab.overlayShows('Graz', '.note');
    await tab.follow('a[href*=incognito]');
    await until('the tab to be private', async () => (await session.describeTab()).health === 'private');
    expect(await tab.overlayText('.note')).toBe('');
  });

  test.for([{ memoryOff: true }, { temporary: true }])('a chat whose JSON says %o is private', async (details) => {
    const tab = await session.open(session.site.seed([GRAZ], details));
    await until('the tab to be private', async () => (await session.describeTab()).health === 'private');
    expect(await storedAfterOrdinaryChat(tab)).not.toContain('Graz');
  });

  test('a pasted key is stored nowhere', async () => {
    const key = `sk-ant-api03-${'Zq7xK2mVb9'.repeat(9)}`;
    await session.open(session.site.seed([`${key} is my key.`, GRAZ]));
    await session.learns('Graz');
    const stored = await session.storedText();
    expect(stored).toContain('is my key');
    expect(stored).not.toContain('Zq7xK2mVb9');
  });

  test('a forgotten memory does not come back when its chat is opened again', async () => {
    const path = session.site.seed(['Hello', GRAZ]);
    await session.open(path);
    await session.learns('Graz');
    const { rows } = await session.rig.ask('listMemories', { offset: 0, limit: 1 });
    await session.rig.ask('forgetMemories', { ids: [rows[0].id] });
    await (await session.open(path)).say(REX);
    await session.stores('Rex');
    expect(await session.storedText()).not.toContain('Graz');
  });

  test('what is learned in a project stays in it', async () => {
    const [report, kitchen] = Object.values(PROJECTS).map((id) => `/project/${id}`);
    await (await session.open(report)).say('We use Postgres for the database, so how do I add an index?');
    await session.learns('Postgres');
    const question = 'How should we back up our Postgres database?';
    expect(await (await session.open(kitchen)).say(question)).toBe(question);
    const tab = await session.open(report);
    await tab.type(question);
    await tab.overlayShows('Postgres', '.chip');
  });

  test('memories are sent only to their own organisation, and not at all if it is unknown', async () => {
    await session.pin();
    const tab = await session.open();
    await tab.type('Hello');
    await tab.overlayShows(PINNED, '.chip');

    // Another tab switches organisation.
    await tab.page.evaluate((work) => {
      document.cookie = `lastActiveOrg=${work}; Path=/; Secure`;
      dispatchEvent(new Event('focus'));
    }, ORGANISATIONS.work);
    await until('the doubt', async () => (await session.describeTab()).health === 'no-account');
    expect(await tab.send()).toBe('Hello');

    session.site.switches.organisation = ORGANISATIONS.work;
    expect(await (await session.open()).say('Hello')).toBe('Hello');

    session.site.switches.organisationCookie = false;
    await session.open();
    expect(await session.describeTab()).toEqual({ health: 'no-account' });
  });
});
