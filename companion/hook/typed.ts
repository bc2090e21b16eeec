// Only prompts that the user typed may be learned. A model can schedule a prompt, which reaches the hook in the same
// way.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PromptEvent } from './event';

/** How much of the end of the transcript is searched. It is large because rows may contain images. */
const TAIL_BYTES = 16_000_000;
const POLL_MS = 250;

interface Row {
  type?: string;
  promptId?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  origin?: { kind?: string };
}

function parseRow(line: string): Row | undefined {
  try {
    return JSON.parse(line);
  } catch {
    // The first line may be cut off, and the last may be partly written.
    return undefined;
  }
}

async function findRow(path: string, start: number, promptId: string): Promise<Row | undefined> {
  for await (const line of createInterface(createReadStream(path, { start }))) {
    const row = line.includes(promptId) ? parseRow(line) : undefined;
    if (row?.type === 'user' && row.promptId === promptId) return row;
  }
  return undefined;
}

/**
 * Uses the event's `source` if there is one, or else waits for the prompt's row in the transcript. The transcript's
 * format is undocumented, so anything unexpected counts as not typed.
 */
export async function isTyped(
  { source, prompt_id, transcript_path }: PromptEvent,
  timeoutMs: number,
): Promise<boolean> {
  if (source) return source === 'user';
  if (!prompt_id) return false;
  let seenBytes = 0;
  for (const end = performance.now() + timeoutMs; performance.now() < end; await sleep(POLL_MS)) {
    const { size } = await stat(transcript_path).catch(() => ({ size: 0 }));
    const row =
      size === seenBytes ? undefined : await findRow(transcript_path, Math.max(0, size - TAIL_BYTES), prompt_id);
    if (row) return row.origin?.kind === 'human' && !row.isMeta && !row.isSidechain;
    seenBytes = size;
  }
  return false;
}
