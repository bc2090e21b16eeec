// The browsers that use one folder, and what they have chosen to sync.
import { groupBy, isEqual, orderBy, sortBy } from 'es-toolkit';
import type { SyncGroup } from '../../domain/sync';
import type { Change } from '../state/change';
import { GROUP_SUBJECT } from './buckets';
import { markAllChanged, markSubjectsChanged } from './journal';

type Device = SyncGroup['devices'][number];

export function mergeGroups(groups: SyncGroup[]): SyncGroup {
  const byId = groupBy(
    groups.flatMap(({ devices }) => devices),
    ({ id }) => id,
  );
  const latest = (same: Device[]): Device => sortBy(same, ['revision', 'name', 'isRemoved']).at(-1)!;
  const choices = groups.map(({ travels }) => travels);
  return {
    // If two choices have the same revision, the one that syncs less wins.
    travels: orderBy(choices, ['revision', 'chats', 'sent'], ['desc', 'asc', 'asc'])[0]!,
    devices: sortBy(Object.values(byId).map(latest), ['id']),
  };
}

export function withDevice(group: SyncGroup, id: string, changes: Partial<Device>): SyncGroup {
  const old = group.devices.find((device) => device.id === id) ?? { id, name: '', isRemoved: false, revision: 0 };
  return mergeGroups([group, { ...group, devices: [{ ...old, ...changes, revision: old.revision + 1 }] }]);
}

export async function saveGroup(change: Change, group: SyncGroup): Promise<void> {
  const { sync } = change.state;
  const old = sync.membership!;
  if (isEqual(group, old.group)) return;
  sync.setMembership(change.writes, { ...old, group });
  change.notifyPages();
  if (isEqual(group.travels, old.group.travels)) markSubjectsChanged(change, [GROUP_SUBJECT]);
  else await markAllChanged(change);
}
