import { LIMITS } from '../../domain/limits';
import { Refusal } from '../../domain/refusal';

/** Enough for the longest chat, encrypted. */
const LONGEST_LINE = 2 * LIMITS.chatCharacters;

export const damaged = (): Refusal => new Refusal('backup-damaged', 'This backup has been damaged or edited.');
export const cutOff = (): Refusal => new Refusal('backup-cut-off', 'The end of this backup is missing.');

export interface FileLine {
  text: string;
  /** Whether it ends with a line break. An invalid last line without one means that the file was cut off. */
  isEnded: boolean;
}

/** Yields the non-blank lines. */
export async function* readLines(file: Blob): AsyncGenerator<FileLine> {
  let rest = '';
  for await (const chunk of file.stream().pipeThrough(new TextDecoderStream())) {
    const pieces = chunk.split('\n');
    pieces[0] = rest + pieces[0];
    rest = pieces.pop()!;
    if (rest.length > LONGEST_LINE) throw damaged();
    for (const piece of pieces) if (piece.trim()) yield { text: piece.trim(), isEnded: true };
  }
  if (rest.trim()) yield { text: rest.trim(), isEnded: false };
}
