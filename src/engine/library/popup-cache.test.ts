import { range } from 'es-toolkit';
import { describe, expect, it, vi } from 'vitest';
import { toyModel } from '../../../test/support/toy-model';
import { createUser } from '../../../test/support/user';
import { PERSONAL } from '../../domain/scope';
import { createEngine } from '../engine';
import { MIN_CLAIMS_TO_CACHE } from './popup-cache';

vi.mock('@noble/hashes/scrypt.js', () => import('../../../test/support/quick-keys'));
vi.setConfig({ testTimeout: 30_000 });

const FIRST_PAGE = { status: 'active', kind: undefined, offset: 0, limit: 150 };

/** The newest memory is a plan that expires tomorrow. */
async function userWithCache() {
  const user = await createUser();
  await user.engine.context.change(({ state: { graph } }) => {
    const scope = { owner: 'test:me', space: PERSONAL };
    const add = (id, more) =>
      graph.add({ claim: { id, text: id, kind: 'fact', confidence: 1, ...scope, ...more }, actions: [], links: [] });
    for (const i of range(MIN_CLAIMS_TO_CACHE)) add(`note${i}`, { at: user.now - i - 1 });
    add('Zanzibar', { at: user.now, validUntil: user.now + 86_400_000 });
  });
  await user.engine.savePopupCache();
  return user;
}

/** A new engine on the same store. Its claims do not load until `finishLoading` is called. */
function wake(user, version = undefined) {
  let finishLoading;
  const loading = new Promise((resolve) => (finishLoading = resolve));
  const store = Object.create(user.store);
  store.list = async (...args) => (await loading, user.store.list(...args));
  const onChange = vi.fn();
  const { handlers } = createEngine({ store, model: toyModel(), clock: () => user.now, onChange, version });
  const firstText = async () => (await handlers.listMemories(FIRST_PAGE)).rows[0].text;
  return { handlers, firstText, finishLoading, onChange };
}

describe("the popup's first screen", () => {
  it('is answered before the claims have loaded, with the same replies', async () => {
    const user = await userWithCache();
    const { handlers } = wake(user);
    expect(await handlers.overview({})).toEqual(await user.does.overview({}));
    expect(await handlers.listMemories(FIRST_PAGE)).toEqual(await user.does.listMemories(FIRST_PAGE));
  });

  it('loses a forgotten memory in the same write', async () => {
    const user = await userWithCache();
    const write = vi.spyOn(user.store, 'write');
    await user.does.forgetMemories({ ids: ['Zanzibar'] });
    expect(write).toHaveBeenCalledOnce();
    expect(await user.dump()).not.toContain('Zanzibar');
  });

  it('is stored again by the first request that finds it missing', async () => {
    const user = await userWithCache();
    await user.does.markMemories({ ids: ['Zanzibar'], mark: 'archive' });
    user.restart();
    await user.does.overview({});
    await expect.poll(() => user.store.count('popupCache'), { timeout: 20_000 }).toBe(1);
    expect(await wake(user).firstText()).toBe('note0');
  });

  it('is corrected after the load if time has changed it', async () => {
    const user = await userWithCache();
    user.wait(2);
    const { firstText, finishLoading, onChange } = wake(user);
    expect(await firstText()).toBe('Zanzibar');
    finishLoading();
    await expect.poll(() => onChange.mock.calls.length, { timeout: 20_000 }).toBe(1);
    expect(await firstText()).toBe('note0');
  });

  it('is not taken from another version', async () => {
    const user = await userWithCache();
    user.wait(2);
    const { firstText, finishLoading } = wake(user, 'next');
    const text = firstText();
    setTimeout(finishLoading, 50);
    expect(await text).toBe('note0');
  });

  it('follows the passphrase, and is refused while the store is locked', async () => {
    const user = await userWithCache();
    await user.does.changePassphrase({ next: 'a long passphrase' });
    expect(await user.does.overview({})).toMatchObject({ hasPassphrase: true });
    await user.engine.savePopupCache();
    await user.does.lock({});
    await expect(user.does.overview({})).rejects.toMatchObject({ code: 'locked' });
    await expect(user.does.listMemories(FIRST_PAGE)).rejects.toMatchObject({ code: 'locked' });
  });
});
