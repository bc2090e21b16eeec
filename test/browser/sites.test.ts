import { describe, expect, test } from 'vitest';
import { until } from '../harness';
import { chatgptStandIn } from '../stand-in/chatgpt';
import { PROJECT } from '../stand-in/chatgpt/switches';
import { claudeStandIn } from '../stand-in/claude';
import { ORGANISATIONS } from '../stand-in/claude/switches';
import { geminiStandIn } from '../stand-in/gemini';
import { REPLY } from '../stand-in/reply';
import { captureTests, isolationTests, sendingTests, siteChangeTests } from './every-site';
import { deferred, GRAZ, inEachBrowser, PINNED, REX } from './session';

function behaves(session) {
  for (const suite of [sendingTests, captureTests, isolationTests, siteChangeTests]) suite(session);
}

const SQUARES = Array.from({ length: 14 }, (_, index) => `What is ${index} squared?`);

describe('Claude', () => {
  inEachBrowser(claudeStandIn, (session) => {
    behaves(session);

    test('a tab that the user names as a known account is learned from', async () => {
      session.site.signIn('unnamed');
      const tab = await session.open();
      await session.tellTab({ type: 'nameAccount', account: ORGANISATIONS.personal });
      await tab.say(GRAZ);
      await session.learns('Graz');
    });
  });
});

describe.each(['new', 'old'])('ChatGPT, %s layout', (layout) => {
  inEachBrowser(
    () => chatgptStandIn(layout),
    (session) => {
      behaves(session);

      test('the rendered rows are used while the API fails, and afterwards the whole chat is stored', async () => {
        session.site.switches.json = 403;
        const tab = await session.open(session.site.seed(SQUARES));
        await session.stores('every reply is the same');
        expect(await session.chats()).toEqual([SQUARES.slice(-4)]);
        session.site.switches.json = 'ok';
        await tab.say(GRAZ);
        await session.stores(SQUARES[1]);
        await session.stores('Graz');
        await expect.poll(() => session.chats()).toEqual([[...SQUARES, GRAZ]]);
      });

      test.runIf(layout === 'new').for(['tokens', 'components'])(
        'an escaped draft and a reply of %s are stored as they were typed and shown',
        async (replyForm) => {
          session.site.switches.replyForm = replyForm;
          const draft = `Why does https://shop.test/a_b refuse\nghp_${'Zq7xK2mVb9'.repeat(3)} today?`;
          const tab = await session.drafted(draft);
          expect(await tab.send()).toContain(PINNED);
          await session.stores(REPLY.split('\n').at(-1));
          expect(await session.chats()).toEqual([[draft.replace(/ghp_\w+/, '[redacted]')]]);
          expect(await session.storedText()).not.toMatch(/<box|turn0search|Zq7x/);
        },
      );

      test('sending does not wait for the session request', async () => {
        const tab = await session.drafted('Hello');
        const { promise, resolve } = deferred();
        session.site.switches.sessionAnswered = promise;
        expect(await tab.send().finally(resolve)).toContain(PINNED);
      });

      test('a project is a space, and a workspace is an account', async () => {
        const workspace = crypto.randomUUID();
        session.site.switches.workspace = workspace;
        await (await session.open(PROJECT.path)).say(GRAZ);
        await session.learns('Graz');
        const scope = { owner: `chatgpt:user-ada/${workspace}`, space: `chatgpt:${PROJECT.id}` };
        expect((await session.rig.ask('listMemories', { offset: 0, limit: 1 })).rows).toMatchObject([scope]);
        await session.stores(PROJECT.name);
        // The API returns the chat only if the workspace header is sent.
        expect(await session.tellTab({ type: 'checkSite' })).toContainEqual({ part: 'record', outcome: 'ok' });
      });
    },
  );
});

describe('Gemini', () => {
  inEachBrowser(geminiStandIn, (session) => {
    behaves(session);

    test('earlier messages are stored in order as they load', async () => {
      const tab = await session.open(session.site.seed(SQUARES));
      await session.stores(SQUARES.at(-1));
      await tab.page.$eval('.older', (button) => button.click());
      await session.stores(SQUARES[1]);
      await expect.poll(() => session.chats()).toEqual([SQUARES]);
    });

    test('messages sent during a pause are not stored, and later ones are', async () => {
      const tab = await session.open();
      await session.rig.ask('changeSettings', { pausedUntil: Number.MAX_SAFE_INTEGER });
      await tab.say(GRAZ);
      await session.rig.ask('changeSettings', { pausedUntil: 0 });
      await tab.say(REX);
      await session.stores('Rex');
      expect(await session.storedText()).not.toContain('Graz');
    });

    test('a memory is sent although the editor turns its Markdown into formatting', async () => {
      session.site.switches.formats = true;
      await session.pin('Keep answers **very** short');
      const tab = await session.open();
      await tab.type('Hello');
      await tab.overlayShows('Keep answers', '.chip');
      expect(await tab.send()).toMatch(/^Hello\n\n<memory>[^]+Keep answers very short/);
      await tab.overlayShows('1 memory sent');
    });

    test('the account is a hash of the email address, or else its index in the URL', async () => {
      await session.open();
      expect((await session.describeTab()).place.account).toMatch(/^[\da-f]{16}$/);
      session.site.switches.accountButton = false;
      await session.open('/u/2/app');
      expect((await until('the place', async () => (await session.describeTab()).place)).account).toBe('slot-2');
    });
  });
});
