import { describe, expect, it } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser, placeOf } from '../../../test/support/user';

const inProject = (id) => ({ project: { id } });

describe('recall', () => {
  it('sends what fits, and nothing when nothing does', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom. my city is Graz']);
    expect(await user.recalled('what about cat')).toEqual(['My cat is Tom']);
    expect(await user.recalled('explain TCP')).toEqual([]);
  });

  it('keeps accounts and projects apart, while personal memories reach a project', async () => {
    const user = await createUser();
    await user.chat('a', ['my budget is large'], inProject('A'));
    await user.chat('b', ['my cat is Tom']);
    expect(await user.recalled('what about budget', undefined, inProject('A'))).toEqual(['My budget is large']);
    expect(await user.recalled('what about budget', undefined, inProject('B'))).toEqual([]);
    expect(await user.recalled('what about budget')).toEqual([]);
    expect(await user.recalled('what about cat', undefined, inProject('B'))).toEqual(['My cat is Tom']);
    expect(await user.recalled('what about cat', undefined, { account: 'other' })).toEqual([]);
  });

  it('does not send what was learned in an unknown project until the project is known', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom'], { project: 'unknown' });
    expect(await user.recalled('what about cat')).toEqual([]);
    await user.chat('a', ['my cat is Tom']);
    expect(await user.recalled('what about cat')).toEqual(['My cat is Tom']);
  });

  it('gives what was typed before any account was seen to the first one', async () => {
    const user = await createUser();
    await user.add('my cat is Tom', { owner: undefined });
    await user.does.greet({ place: placeOf(), health: 'ok' });
    await user.does.greet({ place: placeOf(undefined, { account: 'other' }), health: 'ok' });
    expect(await user.recalled('what about cat')).toEqual(['my cat is Tom']);
    expect(await user.recalled('what about cat', undefined, { account: 'other' })).toEqual([]);
  });

  it('sends a memory once per chat, and again if its message is edited away', async () => {
    const user = await createUser();
    await user.add('my cat is Tom');
    await user.chat('a', [await user.send('what about cat')]);
    user.restart();
    expect(await user.recalled('what about cat food', 'a')).toEqual([]);
    await user.chat('a', [{ id: 'edited', text: 'hello' }]);
    expect(await user.recalled('what about cat food', 'a')).toEqual(['my cat is Tom']);
  });

  it('sends an edited memory again as a correction, whatever the message', async () => {
    const user = await createUser();
    const id = await user.add('my cat is Tom');
    await user.chat('a', [await user.send('what about cat')]);
    await user.does.editMemory({ id, text: 'my cat is Tim' });
    expect(await user.items('explain TCP', 'a')).toMatchObject([
      { text: 'my cat is Tim', why: { type: 'correction' } },
    ]);
  });

  it('repeats what was said in this chat only once it is far behind', async () => {
    const user = await createUser();
    await user.chat('a', ['my cat is Tom']);
    expect(await user.recalled('what about cat', 'a')).toEqual([]);
    await user.chat('a', ['my cat is Tom', ...Array.from({ length: 25 }, () => 'go on')]);
    expect(await user.items('what about cat', 'a')).toMatchObject([{ why: { type: 'reminder' } }]);
  });

  it('answers a question that the last reply asked, and reads a follow-up with the message before', async () => {
    const user = await createUser();
    await user.add('my city is Graz');
    await user.chat('a', [{ text: 'hello', reply: 'Sure. Can you tell me about city life there?' }]);
    expect(await user.items('you tell me', 'a')).toMatchObject([{ why: { type: 'asked' } }]);
    await user.chat('b', ['what about city']);
    expect(await user.recalled('and for dinner?', 'b')).toEqual(['my city is Graz']);
  });

  it('adds nothing to thanks, nor for a reply that merely offers more', async () => {
    const user = await createUser();
    await user.add('my city is Graz');
    await user.chat('a', [{ text: 'what about city', reply: 'Would you like more about city life?' }]);
    expect(await user.recalled('thanks, that did it!', 'a')).toEqual([]);
  });

  it('sends core memories with a first message only', async () => {
    const user = await createUser();
    await user.add('my style is terse');
    await user.does.markMemories({ ids: [await user.add('my cat is Tom')], mark: 'pin' });
    await user.chat('a', ['my stack is Go'], inProject('A'));
    expect(await user.recalled('explain TCP', undefined, inProject('A'))).toEqual([
      'my cat is Tom',
      'my style is terse',
      'My stack is Go',
    ]);
    expect(await user.recalled('explain TCP', 'old')).toEqual([]);
  });

  it.each(['archive', 'retire'])('never sends a memory after %s, even a pinned one', async (mark) => {
    const user = await createUser();
    const ids = [await user.add('my cat is Tom')];
    await user.does.markMemories({ ids, mark: 'pin' });
    await user.does.markMemories({ ids, mark });
    expect(await user.recalled('what about cat')).toEqual([]);
  });

  it('never sends a pending, superseded or expired memory', async () => {
    const user = await createUser();
    await user.does.changeSettings({ sensitive: 'ask' });
    await user.chat('a', ['my illness is gout. my city is Graz. my trip is tomorrow']);
    user.wait(30);
    await user.chat('b', ['my city is Porto']);
    const sent = await Promise.all(
      ['illness', 'city', 'trip'].map((subject) => user.recalled(`what about ${subject}`)),
    );
    expect(sent).toEqual([[], ['My city is Porto'], []]);
  });

  it('obeys "never here" in that chat alone', async () => {
    const user = await createUser();
    const id = await user.add('my cat is Tom');
    await user.does.feedback({ place: placeOf('a'), id, verdict: 'never-here' });
    expect([await user.recalled('what about cat', 'a'), await user.recalled('what about cat', 'b')]).toEqual([
      [],
      ['my cat is Tom'],
    ]);
  });

  it('counts a use when the reply uses the memory, and not when it is only sent', async () => {
    const user = await createUser();
    await user.add('my cat is Tom');
    await user.chat('a', [{ text: await user.send('what about cat'), reply: 'Cats sleep a lot.' }]);
    expect((await user.rows())[0].uses).toBe(0);
    user.wait(1);
    await user.chat('b', [{ text: await user.send('what about cat'), reply: 'Tom would like that.' }]);
    expect((await user.rows())[0].uses).toBe(1);
  });

  it('serves codes and core memories when the model does not answer in time', async () => {
    const user = await createUser();
    await user.add('my style is terse');
    await user.add('my bug is HW-4412');
    await user.add('my task is HW-4421');
    user.restart({ ...toyModel(), embed: () => new Promise(() => {}) });
    const { items, partial } = await user.does.recall({ place: placeOf(), draft: 'status of HW-4412', patienceMs: 5 });
    expect([items.map(({ text }) => text), partial]).toEqual([['my style is terse', 'my bug is HW-4412'], true]);
  });

  it('finds Chinese words by keyword', async () => {
    const user = await createUser();
    await user.add('我下周去成都出差');
    await user.add('我住在上海');
    expect(await user.rows({ query: '成都' })).toMatchObject([{ text: '我下周去成都出差' }]);
  });
});
