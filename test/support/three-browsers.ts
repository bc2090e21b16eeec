// One person with three browsers, some with wrong clocks, who does everything that a user can.
// Every statement has a word of its own, by which it is followed through all stores.
import { pick, sortBy } from 'es-toolkit';
import { expect } from 'vitest';
import { DAY, HOUR, UNDO_MS } from '../../src/domain/time';
import { contentsOf } from './backups';
import { accept, createMember, publish } from './packs';
import { importChats, inspect } from './planted';
import { widerReader } from './toy-model';
import { createUser, placeOf, START } from './user';

const SUBJECTS = ['city', 'pet', 'drink'];
const PLACES = [{}, { project: { id: 'p', name: 'Atlas' } }, { account: 'work' }];
const wordIn = (text) => /Plant\d+q/.exec(text)?.[0];
const claimsOf = async (user) => (await user.engine.context.state()).graph.claimIndex.all().map(({ claim }) => claim);
const wordsOf = async (user) => (await claimsOf(user)).flatMap(({ text }) => wordIn(text) ?? []);
const refusedOr = (request) => request.catch((error) => (error.code ? undefined : Promise.reject(error)));

/** What must be the same in all browsers. */
export async function shownBy(user) {
  const { settings, owners, spaces } = await user.does.overview({});
  const { chats } = await user.engine.context.state();
  const linked = ({ link }) => owners.flatMap((other) => (link && other.link === link ? other.id : [])).toSorted();
  const switched = [...(await chats.all()).values()].filter(({ recalling, pauses }) => !recalling || pauses.length > 0);
  return {
    memories: sortBy(await user.rows(), ['id']).map((row) =>
      pick(row, ['id', 'text', 'kind', 'status', 'owner', 'space', 'sending', 'pinned']),
    ),
    claims: (await contentsOf(user)).claims.map(({ id, actions }) => [id, actions]),
    settings: pick(settings, ['mode', 'sensitive', 'neverWords', 'budget']),
    owners: sortBy(owners, ['id']).map((owner) => [owner.id, owner.name, linked(owner)]),
    spaces: sortBy(spaces, ['id']).map((space) => pick(space, ['id', 'name', 'isolated', 'owner', 'goesWith'])),
    switches: sortBy(switched, ['key']).map(({ key, recalling, pauses }) => [key, recalling, sortBy(pauses, ['from'])]),
  };
}

export async function threeBrowsers(chance) {
  const users = [await createUser(), await createUser(), await createUser()];
  const skews = [0, chance.pick([0, 2 * DAY]), chance.pick([0, -3 * DAY])];
  /** The site's clock and its chats. `left` are the messages that have been edited away. */
  const site = { now: START, chats: [[], [], []], left: [[], [], []] };
  /** `learned` must be in every browser unless it is in `mayGo`, and `forgotten` in none. */
  const [learned, mayGo, forgotten] = [new Set(), new Set(), new Set()];
  const [said, originals, gaps, log] = [[], new Map(), [], []];
  let publisher;

  function pass(time) {
    site.now += time;
    for (const [i, user] of users.entries()) user.now = site.now + skews[i];
  }
  function statement(chat, subject = chance.pick(SUBJECTS)) {
    const word = `Plant${said.length}q`;
    said.push({ id: `m${said.length}`, word, text: `my ${subject} is ${word}`, at: site.now, chat });
    return said.at(-1);
  }
  /** A forgetting reaches as far as the times that the fastest clock has given. */
  const latest = () => site.now + Math.max(...skews);
  const allow = (statements) => statements.forEach(({ word }) => mayGo.add(word));
  const open = (user, n) => user.chat(`c${n}`, site.chats[n], PLACES[n]);
  const say = (user, n, text) => (site.chats[n].push({ id: `t${site.now}`, text, at: site.now }), open(user, n));

  /** Undone at once, it loses nothing. Otherwise the words that went are forgotten, or with `keepsWords` only unlearned. */
  async function removing(user, request, { keepsWords = false, also = () => {} } = {}) {
    const before = await wordsOf(user);
    const { token, ...done } = { ...(await refusedOr(request())) };
    if (token && chance.oneIn(4)) return (log.push('undone'), user.does.undo({ token }));
    const left = await wordsOf(user);
    for (const word of before.filter((one) => !left.includes(one))) (keepsWords ? mayGo : forgotten).add(word);
    if (token || done.words) also();
  }

  const operations = {
    say: (user, n) => (site.chats[n].push(statement(n)), open(user, n)),
    reopen: open,
    editMessage(user, n) {
      site.left[n] = site.chats[n].splice(-1, 1, statement(n));
      allow(site.left[n]);
      return open(user, n);
    },
    returnToBranch(user, n) {
      const at = site.left[n][0]?.at;
      if (at === undefined) return;
      const kept = site.chats[n].filter((message) => message.at < at);
      [site.chats[n], site.left[n]] = [[...kept, ...site.left[n]], site.chats[n].slice(kept.length)];
      allow(site.left[n]);
      return open(user, n);
    },
    readFromScreen(user, n) {
      const message = statement(n);
      site.chats[n].push(message);
      // Its row has no time, so a pause or a forgetting may be taken to cover it.
      allow([message]);
      return user.chat(`c${n}`, [{ ...message, id: `row-${message.id}` }], { ...PLACES[n], from: 'screen' });
    },
    kid: (user, n) => (allow(site.chats[n].slice(-1)), say(user, n, 'just kidding')),
    askToForget(user, n) {
      allow(said);
      return say(user, n, `forget my ${chance.pick(SUBJECTS)}`);
    },
    async import(user) {
      const chatId = `old${chance.below(2)}`;
      const known = said.filter(({ chat }) => chat === chatId);
      await importChats(user, [{ chatId, messages: known.length > 0 ? known : [statement(chatId)] }]);
    },
    async undoImport(user) {
      const [id] = chance.pick(await user.store.list('imports')) ?? [];
      allow(said.filter(({ chat }) => typeof chat === 'string'));
      if (id) await user.does.undoImport({ id });
    },
    type: (user) => user.add(statement().text, { owner: undefined }),
    send: (user, n) => user.send(`what about ${chance.pick(SUBJECTS)}`, `c${n}`),
    async edit(user, _, { id, text }) {
      const edit = statement(undefined, text.split(' ')[1]);
      originals.set(edit.word, wordIn(text));
      await refusedOr(user.does.editMemory({ id, text: edit.text }));
    },
    async move(user, _, { id, space }) {
      const moved = await refusedOr(user.does.moveMemories({ ids: [id], space: space ? '' : 'test:p' }));
      if (moved && chance.oneIn(3)) await user.does.undo(moved);
    },
    restrict: (user, n, { id }) => user.does.setSending({ id, rule: ['never', 'ask', 'automatic'][n] }),
    async mark(user, _, { id }) {
      const mark = chance.pick(['pin', 'unpin', 'archive', 'restore', 'approve']);
      user.lastMark = await refusedOr(user.does.markMemories({ ids: [id], mark }));
    },
    undoMark: (user) => user.lastMark && user.does.undo(user.lastMark),
    dismiss: (user, _, { id }) => removing(user, () => user.does.dismissMemory({ id }), { keepsWords: true }),
    forget: (user, _, { id }) => removing(user, () => user.does.forgetMemories({ ids: [id] })),
    forgetWord: (user, _, { text }) =>
      wordIn(text) && removing(user, () => user.does.forgetWords({ words: [wordIn(text)], spared: [] })),
    forgetHour: (user) =>
      removing(user, () => user.does.forgetLastHour({}), { also: () => gaps.push([user.now - HOUR, user.now + HOUR]) }),
    removeChat(user, n) {
      const reach = chance.pick(['words', 'memories', 'for-good']);
      const also = () => reach !== 'words' && gaps.push([0, reach === 'for-good' ? Infinity : latest(), n]);
      return removing(user, () => user.does.removeChat({ chat: `test:c${n}`, reach }), { also });
    },
    erase(user, n) {
      const scope = n === 0 ? { owner: 'test:work' } : { owner: 'test:me', space: 'test:p' };
      // An import goes to the account that was last seen.
      const also = () => [n === 0 ? 2 : 1, 'old0', 'old1'].forEach((chat) => gaps.push([0, latest(), chat]));
      return removing(user, () => user.does.eraseScope(scope), { also });
    },
    switchChat(user, n) {
      const switches = chance.pick([
        { recalling: false },
        { recalling: true },
        { remembering: false },
        { remembering: true },
      ]);
      if (switches.remembering === false) gaps.push([user.now, Infinity, n]);
      return user.does.switchChat({ place: placeOf(`c${n}`, PLACES[n]), ...switches });
    },
    pause: (user) => user.does.changeSettings({ pausedUntil: user.now + HOUR }),
    set: (user, n) =>
      user.does.changeSettings(
        chance.pick([
          { mode: ['automatic', 'ask', 'off'][n] },
          { sensitive: ['save', 'ask', 'never'][n] },
          { neverWords: ['salary', 'debt'].slice(n) },
          { budget: 200 + 100 * n },
        ]),
      ),
    name: (user, n) =>
      refusedOr(
        chance.oneIn(2)
          ? user.does.nameAccount({ owner: chance.pick(['test:me', 'test:work']), name: `Name ${n}` })
          : user.does.changeSpace({ space: 'test:p', ...chance.pick([{ name: `Space ${n}` }, { isolated: n > 0 }]) }),
      ),
    link: (user, n) =>
      refusedOr(
        n > 0
          ? user.does.linkAccounts({ owner: 'test:me', other: 'test:work' })
          : user.does.unlinkAccount({ owner: 'test:work' }),
      ),
    async share(user, n) {
      const [known] = await user.does.listShares({});
      if (known && n === 0) return user.does.leaveShare({ space: known.space });
      publisher ??= await createMember('my club is chess');
      await publisher.add(`my team${said.length} is blue`);
      await refusedOr(accept(user, await publish(publisher)));
    },
    upgrade: (user) => user.restart((user.model = widerReader())),
  };
  const names = [...Object.keys(operations), 'say', 'say', 'say', 'say', 'type', 'reopen', 'mark', 'forget'];

  /** Whether anything that the user did may have taken this word. */
  function mayBeGone(word) {
    const { at, chat } = said.find((one) => one.word === word);
    const isInGap = gaps.some(([from, to, only]) => from <= at && at <= to && (only ?? chat) === chat);
    return mayGo.has(word) || forgotten.has(word) || isInGap || (originals.get(word) && mayBeGone(originals.get(word)));
  }

  // Each begins with a history of its own, under its own hash key.
  for (const [n, user] of users.entries()) {
    pass(HOUR);
    await operations.say(user, n);
    if (chance.oneIn(2)) await open(chance.pick(users), n);
  }
  said.forEach(({ word }) => learned.add(word));
  return {
    users,
    log,
    forgotten,
    get now() {
      return site.now;
    },
    pass,
    /** One operation in one browser. Its Undo has lapsed afterwards. */
    async act() {
      pass(0.7 * HOUR);
      const [user, name, n] = [chance.pick(users), chance.pick(names), chance.below(3)];
      const row = chance.pick(await user.rows());
      if (operations[name].length === 3 && !row) return;
      log.push(`${users.indexOf(user)}: ${name} ${n} ${operations[name].length === 3 ? row.text : ''}`);
      await operations[name](user, n, row);
      await user.engine.catchUp();
      for (const word of await wordsOf(user)) learned.add(word);
      pass(UNDO_MS);
    },
    /** For when everything has been exchanged. */
    async expectAgreement(...newcomers) {
      const shown = await shownBy(users[0]);
      for (const user of [...users.slice(1), ...newcomers]) expect(await shownBy(user)).toEqual(shown);
      const kept = await wordsOf(users[0]);
      expect({ lost: [...learned].filter((word) => !kept.includes(word) && !mayBeGone(word)) }).toEqual({ lost: [] });
      for (const user of forgotten.size > 0 ? [...users, ...newcomers] : []) {
        const placesOf = await inspect(user);
        for (const word of forgotten) expect([word, placesOf(word)]).toEqual([word, []]);
      }
    },
  };
}

/** A failure says what led to it. */
export const explained = (log, run) =>
  run().catch((error) => {
    error.message += `\n${log.join('\n')}`;
    throw error;
  });
