import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { union, unionBy } from 'es-toolkit';
import type { SavedProfile } from '../../domain/backup';
import { defaultAccount } from '../../domain/scope';
import type { Change } from '../state/change';
import { adoptUnassigned } from '../state/scopes';
import { hashKeysOf } from '../state/tombstones';
import { mergeChoices } from './merge-choices';
import { mergeRequests } from './merge-requests';
import { startFullSweep } from './sweep';

/** Whether the store is empty, so that nothing in it depends on its hash key. */
export const isStoreEmpty = async ({ state, store }: Change): Promise<boolean> =>
  state.graph.claimIndex.all().length + state.tombstones.size === 0 && (await store.count('chats')) === 0;

async function mergeHashKeys(change: Change, theirs: string[]): Promise<void> {
  const { profile, tombstones } = change.state;
  const ours = hashKeysOf(profile).map((key) => toBase64(key));
  if (theirs.every((key) => ours.includes(key))) return;
  // Each extra key costs one more hash per message, so an empty store drops its own key.
  const keys = !profile.otherKeys && (await isStoreEmpty(change)) ? theirs : union(ours, theirs);
  const [hashKey, ...otherKeys] = keys.map((key) => fromBase64(key));
  change.setProfile({ hashKey, otherKeys });
  // Tombstones made with the new key may have arrived before the key.
  if (tombstones.size > 0 && !change.restoring) startFullSweep(change);
}

export async function mergeProfile(change: Change, theirs: SavedProfile): Promise<void> {
  const { profile } = change.state;
  const hadAccount = profile.owners.length > 0;
  await mergeHashKeys(change, theirs.hashKeys);
  mergeChoices(change, { ...theirs, versions: theirs.versions ?? {} });
  mergeRequests(change, theirs.requests ?? []);
  // Our keys stay first, so the member code that the user has given out is still the one shown.
  const signingKeys = unionBy(profile.signingKeys ?? [], theirs.signingKeys ?? [], ({ code }) => code);
  if (signingKeys.length > (profile.signingKeys?.length ?? 0)) change.setProfile({ signingKeys });
  if (!hadAccount && profile.owners.length > 0) await adoptUnassigned(change, defaultAccount(profile));
}
