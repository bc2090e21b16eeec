import { describe, expect, it } from 'vitest';
import { createUser, placeOf } from '../../../test/support/user';
import { chatNotesOf } from './notes';

const KITCHEN = [
  'Hi there! Help me plan a new kitchen. The budget is 9000 euros.',
  "I haven't decided on the worktop. We still need to find a plumber.",
  'Must the hob be gas?',
];

const notesOf = async (user) =>
  (await user.does.chatDetail({ chat: 'test:a' })).notes.map(({ kind, text }) => `${kind}: ${text}`);

describe('chat notes', () => {
  it("keeps goal, constraints, decisions and open questions up to date, in the user's words", async () => {
    const user = await createUser();
    await user.chat('a', [...KITCHEN, 'The budget is 12000 euros now.', "Let's go with oak for the worktop."]);
    expect(await notesOf(user)).toEqual([
      'goal: Help me plan a new kitchen.',
      'constraint: The budget is 12000 euros now.',
      "decision: Let's go with oak for the worktop.",
      'open: We still need to find a plumber.',
    ]);
    await user.chat('a', KITCHEN);
    expect(await notesOf(user)).toEqual([
      'goal: Help me plan a new kitchen.',
      'constraint: The budget is 9000 euros.',
      "open: I haven't decided on the worktop.",
      'open: We still need to find a plumber.',
    ]);
  });

  it.each(['Open questions', 'Open points'])(
    'reads a list under "%s", and writes "Open questions"',
    async (heading) => {
      const user = await createUser();
      await user.chat('a', [`Goal\n- Plan a kitchen\n\n${heading}\n- The colour of the tiles`]);
      expect(await notesOf(user)).toContain('open: The colour of the tiles');
      const { handover } = await user.does.chatDetail({ chat: 'test:a' });
      expect(handover).toContain('Open questions\n- The colour of the tiles');
    },
  );

  it('reads Chinese', async () => {
    const user = await createUser();
    await user.chat('a', [
      '你好。帮我规划成都的行程。预算不超过五千。',
      '酒店还没想好。机票待定。',
      '酒店就选锦江宾馆。',
    ]);
    expect(await notesOf(user)).toEqual([
      'goal: 帮我规划成都的行程。',
      'constraint: 预算不超过五千。',
      'decision: 酒店就选锦江宾馆。',
      'open: 机票待定。',
    ]);
  });

  it('leaves out code, pasted text, what was taken back and what was forgotten', async () => {
    const user = await createUser();
    await user.chat('a', [
      'Fix this:\n```\n// must not be null\n```',
      'Translate: You must pay the rent by Friday.',
      "Let's go with tabs.",
      'Scrap that',
      'my budget is tiny',
    ]);
    expect(await notesOf(user)).toEqual(['goal: Fix this:', 'constraint: My budget is tiny']);
    await user.does.forgetMemories({ ids: [await user.idOf('tiny')] });
    expect(await notesOf(user)).toEqual(['goal: Fix this:']);
  });

  it('are built quickly for the longest chat, though each message replaces the note before', async () => {
    const state = await (await createUser()).engine.context.state();
    const turns = Array(50_000).fill({ id: 'turn', role: 'user', text: 'The budget is 9000 euros.' });
    const started = process.cpuUsage();
    expect(chatNotesOf(state, { chat: { key: 'test:a' }, turns })).toHaveLength(1);
    expect(process.cpuUsage(started).user / 1000).toBeLessThan(2000);
  });

  it('reminds a long chat of a note that is relevant to the draft, once', async () => {
    const user = await createUser();
    const draft = 'Does a marble island fit the budget?';
    await user.chat('a', KITCHEN);
    expect(await user.recalled(draft, 'a')).toEqual([]);
    await user.chat('a', [...KITCHEN, ...Array(22).fill('Go on')]);
    expect(await user.recalled('Tell me a joke', 'a')).toEqual([]);
    expect(await user.send(draft, 'a')).toContain('[note] The budget is 9000 euros.');
    expect(await user.recalled(draft, 'a')).toEqual([]);
  });

  it('are the same again in the chat that continues them', async () => {
    const user = await createUser();
    await user.chat('old', [
      'Name my bakery',
      'Constraints:\n- Two words\n- Easy to spell',
      "Let's go with the second",
      ...KITCHEN,
    ]);
    const { notes, handover } = await user.does.chatDetail({ chat: 'test:old' });
    await user.chat('a', [handover]);
    expect(notes).toHaveLength(6);
    expect(await notesOf(user)).toEqual(notes.map(({ kind, text }) => `${kind}: ${text}`));
  });

  it('gives the notes once, and only for a short time, to a new chat that may see them', async () => {
    const user = await createUser();
    const project = { id: 'p' };
    const take = (chatId, more) => user.does.takeNotes({ place: placeOf(chatId, more) });
    await user.chat('a', [...KITCHEN, 'my budget is secret'], { project });
    await user.does.setSending({ id: await user.idOf('secret'), rule: 'never' });
    await user.does.handOverNotes({ chat: 'test:a' });
    expect([await take(), await take('b', { project }), await take(undefined, { project, account: 'x' })]).toEqual([
      '',
      '',
      '',
    ]);
    const notes = await take(undefined, { project });
    expect(notes).toContain('Goal\n- Help me plan a new kitchen.');
    expect(notes).not.toContain('secret');
    expect(await take(undefined, { project })).toBe('');
    await user.does.handOverNotes({ chat: 'test:a' });
    user.wait(1);
    expect(await take(undefined, { project })).toBe('');
  });
});

describe('a brief', () => {
  it("gives one space's current memories as Markdown", async () => {
    const user = await createUser();
    const project = { id: 'p', name: 'Kestrel' };
    await user.chat('a', ['my host is Fly'], { project });
    user.wait(1);
    await user.chat('b', ['my host is Hetzner'], { project });
    await user.add('Use a dict,\nbecause it is simple', { kind: 'decision', space: 'test:p' });
    await user.add('my city is Graz');
    expect(await user.does.brief({ space: 'test:p' })).toBe(
      '# Kestrel\n\n## Facts\n\n- My host is Hetzner\n\n## Decisions\n\n- Use a dict, because it is simple (2026-03-02)\n',
    );
    expect(await user.does.brief({ space: 'test:none' })).toBe('');
  });
});
