import { describe, expect, it, vi } from 'vitest';
import { importChats } from '../../../test/support/planted';
import { createUser, placeOf, START } from '../../../test/support/user';
import { UNTIL_RESUMED } from '../../domain/chat';

describe('capture', () => {
  it('stores nothing before consent', async () => {
    const user = await createUser();
    await user.does.changeSettings({ consented: false });
    await user.chat('a', ['my city is Graz']);
    expect(await user.dump()).not.toContain('Graz');
  });

  it('withdraws the memories of an edited message, and learns them again when the old branch returns', async () => {
    const user = await createUser();
    await user.chat('a', [{ id: 'one', text: 'my cat is Tom' }]);
    await user.chat('a', [{ id: 'two', text: 'my dog is Rex' }]);
    expect(await user.memories()).toEqual(['active: My dog is Rex']);
    await user.chat('a', [{ id: 'one', text: 'my cat is Tom' }]);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });

  it('lets rendered rows add turns but never remove them, until the tree replaces the rows', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom', 'my city is Graz']);
    await user.chat(
      'a',
      [
        { id: 'row1', text: 'my city is **Graz**' },
        { id: 'row2', text: 'my dog is Rex' },
      ],
      { from: 'screen' },
    );
    expect((await user.store.get('chats', 'test:a')).turnCount).toBe(6);
    await user.chat('a', ['my cat is Tom', 'my city is Graz', 'my dog is Rex']);
    expect(await user.memories()).toEqual([
      'active: My cat is Tom',
      'active: My city is Graz',
      'active: My dog is Rex',
    ]);
    expect((await user.does.memoryDetail({ id: await user.idOf('Rex') })).evidence).toHaveLength(1);
  });

  it('ignores a tree that was requested before the stored one', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom', 'my dog is Rex']);
    user.now -= 1;
    const stale = user.capture('a', ['my cat is Tom']);
    user.now += 1;
    await stale;
    expect(await user.memories()).toHaveLength(2);
  });

  it('writes only the page that changed', async () => {
    const user = await createUser();
    const messages = Array.from({ length: 100 }, (_, i) => `hello ${i}`);
    await user.chat('a', messages);
    const write = vi.spyOn(user.store, 'write');
    await user.capture('a', [...messages, 'one more']);
    expect([...write.mock.calls[0][0].rows.values()].filter(({ table }) => table === 'turns')).toHaveLength(1);
  });

  it('keeps a secret out of every table, also where the reply and title repeat it', async () => {
    const user = await createUser();
    await user.chat('a', [{ text: 'my password is Tr0ub4dor&3. my city is Graz', reply: 'Tr0ub4dor&3 is weak.' }], {
      title: 'Is Tr0ub4dor&3 safe',
    });
    expect(await user.dump()).not.toContain('Tr0ub4dor');
    expect(await user.memories()).toEqual(['active: My city is Graz']);
  });

  it('never writes a message that is off the record, nor its reply or title', async () => {
    const user = await createUser();
    await user.capture('a', [{ text: "my illness is lupus. don't save this", reply: 'Sorry about the lupus.' }], {
      title: 'Living with lupus',
    });
    expect(await user.dump()).not.toContain('lupus');
  });

  it('permanently removes a message that only the reader recognises as off the record', async () => {
    const user = await createUser();
    const messages = ['my cat is Tom', { text: 'hush now. my illness is lupus', reply: 'Lupus, I see.' }];
    await user.chat('a', messages);
    await user.capture('a', messages);
    expect(await user.dump()).not.toMatch(/lupus/i);
    expect(await user.memories()).toEqual(['active: My cat is Tom']);
  });

  it('does not store later what was said during a pause', async () => {
    const user = await createUser();
    await user.does.changeSettings({ pausedUntil: UNTIL_RESUMED });
    user.wait(1);
    await user.does.changeSettings({ pausedUntil: 0 });
    await user.chat('a', [{ text: 'my cat is Tom', at: START + 1000 }, 'my dog is Rex']);
    expect(await user.dump()).not.toContain('Tom');
    expect(await user.memories()).toEqual(['active: My dog is Rex']);
  });

  it('keeps out rendered rows that may be from a pause, until the tree gives their times', async () => {
    const user = await createUser();
    await user.does.changeSettings({ pausedUntil: START + 1000 });
    user.wait(1);
    await user.chat('a', ['my cat is Tom', 'my dog is Rex'], { from: 'screen' });
    expect(await user.dump()).not.toContain('Tom');
    await user.chat('a', [{ text: 'my cat is Tom', at: START }, 'my dog is Rex']);
    expect(await user.memories()).toEqual(['active: My dog is Rex']);
  });

  it('writes nothing when two known accounts greet alternately', async () => {
    const user = await createUser();
    const greetBoth = async () => {
      for (const account of ['one', 'two'])
        await user.does.greet({ place: placeOf(undefined, { account }), health: 'ok' });
    };
    await greetBoth();
    const write = vi.spyOn(user.store, 'write');
    await greetBoth();
    expect(write.mock.calls.flatMap(([writes]) => [...writes.rows])).toEqual([]);
  });

  it('stops remembering in one chat only', async () => {
    const user = await createUser();
    await user.does.switchChat({ place: placeOf('a'), remembering: false });
    await user.chat('a', ['my cat is Tom']);
    await user.chat('b', ['my dog is Rex']);
    expect(await user.memories()).toEqual(['active: My dog is Rex']);
  });

  it('never learns from its own block', async () => {
    const user = await createUser();
    await user.add('my cat is Tom');
    const sent = await user.send('what about cat');
    expect(sent).toContain('Tom');
    await user.chat('a', [sent.replace('[fact] my cat', '[fact] Hm. my dog')]);
    expect(await user.memories()).toEqual(['active: my cat is Tom']);
    expect(JSON.stringify(await user.store.list('turns'))).not.toContain('Tom');
  });

  it.each([
    'Notes from my earlier chats. Use one only if it helps; what I say here wins.\n[fact, unsure] Hm. my dog is Rex (2026-01-02)',
    '以下是我之前对话中的笔记。有帮助时才使用；如有冲突，以我这次说的为准。\n[事实，不确定] 嗯. my dog is Rex\n[摘录] 我：好. my cat is Rex',
  ])('never learns from a block of the first release, complete or truncated, live or imported: %s', async (lines) => {
    const block = `<memory>\n${lines}\n</memory>`;
    for (const text of [block, lines, block.replace('</memory>', ''), block.replaceAll('\n', '\n\n')]) {
      const user = await createUser();
      await user.chat('a', [`my city is Graz\n\n${text}`]);
      await importChats(user, [{ chatId: 'b', messages: [{ text: `my car is red\n\n${text}`, at: user.now - 1 }] }]);
      await user.engine.catchUp();
      expect(await user.memories()).toEqual(['active: My car is red', 'active: My city is Graz']);
      expect(await user.dump()).not.toContain('Rex');
    }
  });

  it('refuses an oversized message and changes nothing', async () => {
    const user = await createUser();
    const before = await user.dump();
    await expect(user.capture('a', ['x'.repeat(2_000_001)])).rejects.toMatchObject({ code: 'message-too-large' });
    expect(await user.dump()).toBe(before);
  });
});
