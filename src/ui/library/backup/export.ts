import type { MemoryFilter } from '../../../domain/protocol/library';
import { ask } from '../../../platform/ask';
import { exportMemories, type ExportFormat } from '../../../transfer/export/memories';
import { download } from '../../download';
import { accountOptions, spaceName } from '../../memory/scopes';
import { memoryWording } from '../../memory/wording';
import { backupWording } from './wording';

export const FORMAT_NAMES: Record<ExportFormat, string> = { md: 'Markdown', json: 'JSON', csv: 'CSV' };

/** All of them, or those of a filter such as one space. */
export async function downloadMemories(format: ExportFormat, filter?: MemoryFilter): Promise<void> {
  const { kindGroups: kinds, statuses } = memoryWording.value;
  const accounts = new Map(accountOptions());
  const account = (owner: string): string => accounts.get(owner) ?? '';
  const names = { title: backupWording.value.exportTitle, kinds, statuses, account, space: spaceName };
  const text = await exportMemories(ask, format, names, filter);
  download(new Blob([text], { type: 'application/octet-stream' }), 'keepsake-memories', format);
}
