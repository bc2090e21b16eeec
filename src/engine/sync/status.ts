import { pick } from 'es-toolkit';
import type { DeviceStatus, SyncStatus } from '../../domain/protocol/sync';
import type { Context } from '../context';
import { hasUnwritten, syncerOf } from './syncer';
import { isAhead } from './merge-files';

export async function syncStatus(context: Context): Promise<SyncStatus | null> {
  const [state, syncer, now] = [await context.state(), syncerOf(context), context.clock()];
  if (!state.sync.membership) return null;
  const { path, code, group, device, heardAt } = state.sync.membership;
  const devices = group.devices
    .filter(({ id, isRemoved }) => id === device || !isRemoved)
    .map(({ id, name }): DeviceStatus => ({
      id,
      name,
      isThis: id === device,
      heardAt: heardAt[id] && Math.min(heardAt[id], now),
      isAhead: id !== device && isAhead(heardAt[id] ?? 0, now),
    }));
  return {
    path,
    code,
    travels: pick(group.travels, ['chats', 'sent']),
    devices,
    trouble: syncer.problem ?? (devices.some((one) => one.isAhead) ? 'clocks-differ' : undefined),
    isBusy: syncer.isBusy || hasUnwritten(state),
  };
}
