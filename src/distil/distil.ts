import { maxBy, uniqBy } from 'es-toolkit';
import { STATED } from '../domain/claim';
import type { Model, Reading, TaggedToken } from '../domain/model';
import { slice, type Range } from '../text/range';
import { buriedRequestsIn } from './buried-requests';
import { thirdPartyRanges } from './third-party-text';
import type { UserMessage } from './message';
import { candidateSpansIn } from './candidates';
import { quotableClauses } from './quotable-clauses';
import { windowsOf, type ReaderWindow } from './passages';
import { quotationsIn } from './quotations';
import { rememberedIn, requestsToRemember } from './remember';
import { mayBeLearned, requestsIn } from './requests';
import { spansOf } from './spans';
import { draftOf, type Distilled } from './claim-draft';

/** Converts offsets in a window to offsets in the message. */
function inMessage({ pieces }: ReaderWindow, span: Range): Range {
  const piece = pieces.findLast(({ offset }) => offset <= span.start) ?? pieces[0]!;
  const start = piece.start + span.start - piece.offset;
  return { start, end: Math.min(piece.end, start + span.end - span.start) };
}

/** Later windows repeat the opening sentence. Its tokens are taken from the first window only. */
const tokensInMessage = (windows: ReaderWindow[], readings: Reading[]): TaggedToken[] =>
  windows.flatMap((window, i) =>
    readings[i]!.text.filter(({ start }) => i === 0 || start >= window.pieces[1]!.offset).map((token) => ({
      ...token,
      ...inMessage(window, token),
    })),
  );

/** The earlier words that the message refers to, according to the reader. */
function referentIn({ passage }: ReaderWindow, { context }: Reading): string | undefined {
  const span = maxBy(spansOf(passage.context, context, ['referent']), ({ chance }) => chance);
  return span && slice(passage.context, span);
}

/** Finds the claims in one message from the user, and its requests to forget or not to save. */
export async function distil(message: UserMessage, model: Pick<Model, 'read'>): Promise<Distilled> {
  const { text } = message;
  const windows = windowsOf(text, message.before);
  if (windows.length === 0) return { drafts: [], requests: [] };
  const readings = await model.read(windows.map(({ passage }) => passage));
  const tokens = tokensInMessage(windows, readings);
  const obvious = requestsIn(text, tokens);
  const requests = obvious.length > 0 ? obvious : await buriedRequestsIn(text, tokens, model);
  const clauses = quotableClauses(text, [...thirdPartyRanges(text), ...requests]);
  const candidates = candidateSpansIn(message, clauses, tokens);
  const referent = referentIn(windows[0]!, readings[0]!);
  // The rest of a request to forget often repeats what should be forgotten, so it gives no mentions.
  const found = quotationsIn(text, clauses, requests.length > 0 ? { ...candidates, possible: [] } : candidates).flatMap(
    (quotation) => draftOf(quotation, message, referent) ?? [],
  );
  const toRemember = requestsToRemember(text, tokens);
  const hasEnough = toRemember.length === 0 || found.some(({ confidence }) => confidence === STATED);
  const drafts = hasEnough ? found : rememberedIn(message, toRemember);
  return {
    requests,
    drafts: uniqBy(drafts, (draft) => draft.text).filter(({ range }) => mayBeLearned(range, requests)),
  };
}
