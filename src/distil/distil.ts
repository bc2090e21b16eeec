import { maxBy, uniqBy } from 'es-toolkit';
import { STATED } from '../domain/claim';
import type { Model, Reading, TaggedToken } from '../domain/model';
import { slice, type Range } from '../text/range';
import { buriedRequestsIn } from './buried-requests';
import { foreignRanges } from './foreign-text';
import type { Message } from './message';
import { notice } from './notice';
import { ownClauses } from './own-clauses';
import { windowsOf, type Window } from './passages';
import { quotationsIn } from './quotations';
import { rememberedIn, requestsToRemember } from './remember';
import { mayBeLearned, requestsIn } from './requests';
import { spansOf } from './spans';
import { statementOf, type Distilled } from './claim-draft';

/** From a window's offsets to the message's. */
function inMessage({ pieces }: Window, span: Range): Range {
  const piece = pieces.findLast(({ offset }) => offset <= span.start) ?? pieces[0]!;
  const start = piece.start + span.start - piece.offset;
  return { start, end: Math.min(piece.end, start + span.end - span.start) };
}

/** Later windows repeat the opening sentence, whose tokens count once. */
const tokensInMessage = (windows: Window[], readings: Reading[]): TaggedToken[] =>
  windows.flatMap((window, i) =>
    readings[i]!.text.filter(({ start }) => i === 0 || start >= window.pieces[1]!.offset).map((token) => ({
      ...token,
      ...inMessage(window, token),
    })),
  );

/** The earlier words that the reader found the message to lean on. */
function referentIn({ passage }: Window, { context }: Reading): string | undefined {
  const span = maxBy(spansOf(passage.context, context, ['referent']), ({ chance }) => chance);
  return span && slice(passage.context, span);
}

/** What one message of the user's is worth keeping, and what it asks of the memory. */
export async function distil(message: Message, model: Pick<Model, 'read'>): Promise<Distilled> {
  const { text } = message;
  const windows = windowsOf(text, message.before);
  if (windows.length === 0) return { statements: [], requests: [] };
  const readings = await model.read(windows.map(({ passage }) => passage));
  const tokens = tokensInMessage(windows, readings);
  const plainly = requestsIn(text, tokens);
  const requests = plainly.length > 0 ? plainly : await buriedRequestsIn(text, tokens, model);
  const clauses = ownClauses(text, [...foreignRanges(text), ...requests]);
  const seen = notice(message, clauses, tokens);
  const referent = referentIn(windows[0]!, readings[0]!);
  // The rest of a request to forget often repeats what is to go.
  const found = quotationsIn(text, clauses, requests.length > 0 ? { ...seen, noticed: [] } : seen).flatMap(
    (quotation) => statementOf(quotation, message, referent) ?? [],
  );
  const toRemember = requestsToRemember(text, tokens);
  const isServed = toRemember.length === 0 || found.some(({ confidence }) => confidence === STATED);
  const statements = isServed ? found : rememberedIn(message, toRemember);
  return {
    requests,
    statements: uniqBy(statements, (statement) => statement.text).filter(({ range }) => mayBeLearned(range, requests)),
  };
}
