// Only what the user typed may be learned. A model can schedule a prompt, which reaches a hook just as hers do.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PromptEvent } from './event';

/** The prompt is among the transcript's last rows, which may hold images. */
const TAIL_BYTES = 16_000_000;
const POLL_MS = 250;

interface Row {
  type?: string;
  promptId?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  origin?: { kind?: string };
}

function rowIn(line: string): Row | undefined {
  try {
    return JSON.parse(line);
  } catch {
    // The tail's first line is cut, and its last may be half written.
    return undefined;
  }
}

async function findRow(path: string, start: number, promptId: string): Promise<Row | undefined> {
  for await (const line of createInterface(createReadStream(path, { start }))) {
    const row = line.includes(promptId) ? rowIn(line) : undefined;
    if (row?.type === 'user' && row.promptId === promptId) return row;
  }
  return undefined;
}

/** When the event does not say, the transcript does, a moment later. Its format is internal, so any doubt is a no. */
export async function isTyped(
  { source, prompt_id, transcript_path }: PromptEvent,
  patienceMs: number,
): Promise<boolean> {
  if (source) return source === 'user';
  if (!prompt_id) return false;
  let seenBytes = 0;
  for (const end = performance.now() + patienceMs; performance.now() < end; await sleep(POLL_MS)) {
    const { size } = await stat(transcript_path).catch(() => ({ size: 0 }));
    const row =
      size === seenBytes ? undefined : await findRow(transcript_path, Math.max(0, size - TAIL_BYTES), prompt_id);
    if (row) return row.origin?.kind === 'human' && !row.isMeta && !row.isSidechain;
    seenBytes = size;
  }
  return false;
}
