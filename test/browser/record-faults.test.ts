// Facts that only the site's API provides, and what happens while the API fails.
import { expect, test } from 'vitest';
import { until } from '../harness';
import { claudeStandIn } from '../stand-in/claude';
import { PROJECTS } from '../stand-in/claude/switches';
import { RETRY_AFTER_MS } from '../stand-in/respond';
import { GRAZ, inEachBrowser, REX } from './session';

const HIKING = 'Where can I go hiking near Graz, where I live?';

inEachBrowser(claudeStandIn, (session) => {
  const healthIs = (health) => until(health, async () => (await session.describeTab()).health === health);

  test('when fetching a chat fails, the list of chats still reveals that its memory is off', async () => {
    session.site.switches.json = 403;
    await session.open(session.site.seed([GRAZ], { memoryOff: true }));
    await healthIs('private');
    expect(await session.storedText()).not.toContain('Graz');
  });

  test('while the API fails, nothing is stored or sent, and afterwards only the ordinary chat is read', async () => {
    await session.rig.ask('addMemory', { id: crypto.randomUUID(), text: 'I live in Graz' });
    Object.assign(session.site.switches, { json: 403, list: 403 });
    const [ordinary, memoryOff] = [session.site.seed([REX]), session.site.seed(['Hello'], { memoryOff: true })];
    await session.open(ordinary);
    await session.stores(ordinary.split('/').at(-1));
    const tab = await session.open(memoryOff);
    await healthIs('site-changed');
    expect(await tab.say(HIKING)).toBe(HIKING);
    expect(await session.storedText()).not.toMatch(/Rex|hiking/);

    session.site.reset();
    await session.open(session.site.seed(['Thanks']));
    await until(
      'the other chat to go',
      async () => !(await session.storedText()).includes(memoryOff.split('/').at(-1)),
    );
    await expect.poll(async () => (await session.chats()).toSorted()).toEqual([[REX], ['Thanks']]);
  });

  test('after a 429 no request is made until Retry-After has passed, and then the chat is read', async () => {
    session.site.switches.json = 429;
    const startedAt = Date.now();
    await session.open(session.site.seed([GRAZ]));
    await until('the refusal', () => session.site.apiRequests.length > 0);
    session.site.switches.json = 'ok';
    await session.stores('Graz');
    expect(Date.now() - startedAt).toBeGreaterThan(RETRY_AFTER_MS);
    expect(session.site.apiRequests).toHaveLength(2);
  });

  test('a project gets its name when visited, and is recognised in every URL and JSON form', async () => {
    session.site.switches.projectField = 'project';
    const [name, id] = Object.entries(PROJECTS)[0];
    const tab = await session.open(`/cowork/project/${id}`);
    await session.stores(name);
    await tab.say(GRAZ);
    await session.learns('Graz');
    const { rows } = await session.rig.ask('listMemories', { offset: 0, limit: 1 });
    expect(rows).toMatchObject([{ space: `claude:${id}` }]);
    expect((await session.rig.ask('overview', {})).spaces).toMatchObject([{ name }]);

    await session.open('/code/project/chan_01AbC');
    expect((await session.describeTab()).place.project).toEqual({ id: 'chan_01AbC' });
  });
});
