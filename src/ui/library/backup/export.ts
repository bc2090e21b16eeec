import type { Scope } from '../../../domain/scope';
import { ask } from '../../../platform/ask';
import { exportMemories, type ExportFormat } from '../../../transfer/export/memories';
import { download } from '../../download';
import { locale } from '../../language';
import { accountOptions, spaceName } from '../../memory/scopes';

export const FORMAT_NAMES: Record<ExportFormat, string> = { md: 'Markdown', json: 'JSON', csv: 'CSV' };

/** Downloads all memories, or those in one account or space. */
export async function downloadMemories(format: ExportFormat, filter?: Partial<Scope>): Promise<void> {
  const accounts = new Map(accountOptions());
  const account = (id: string): string => accounts.get(id) ?? '';
  const names = { language: locale.value === 'zh-CN' ? 'zh' : 'en', account, space: spaceName } as const;
  const text = await exportMemories(ask, format, names, filter);
  download(new Blob([text], { type: 'application/octet-stream' }), 'keepsake-memories', format);
}
