// A backup is JSON lines: a header, the records, and an end line with the SHA-256 of the records. With a passphrase,
// the lines after the header are encrypted in numbered batches. Each batch is one line of base64.
import { keyParamsSchema } from '../../cipher/passphrase';
import { z } from '../../domain/zod';

export const BACKUP_FORMAT = 2;
export const BACKUP_NAME = 'keepsake-backup';

export const headerSchema = z.object({
  format: z.literal(BACKUP_NAME),
  version: z.int().min(1).max(BACKUP_FORMAT),
  encryption: keyParamsSchema.optional(),
});
export type BackupHeader = z.infer<typeof headerSchema>;

export const endLine = (sha256: string): string => JSON.stringify({ type: 'end', sha256 });

export const batchLabel = (number: number): string => `${BACKUP_NAME}/${number}`;
