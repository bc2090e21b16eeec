import { uniqBy } from 'es-toolkit';
import type { Model, Reading, TaggedToken } from '../domain/model';
import { overlaps, slice, type Range } from '../text/range';
import { termsOf } from '../text/terms';
import { confidenceIn } from './confidence';
import type { Said } from './context';
import { foreignRanges } from './foreign-text';
import { windowsOf, type Window } from './passages';
import { mayBeLearned, requestsIn } from './requests';
import { spansOf, statementSpans, type Span } from './spans';
import { statementOf, type Distilled } from './statement';

const STATEMENT_TAGS = ['fact', 'preference', 'decision', 'tentative', 'accept'] as const;
const SURE_OF_REMEMBER = 0.55;

export interface Message {
  text: string;
  at: number;
  before: Said[];
  /** The chat's first message, which may have set up a game or a task for all that follow. */
  opening?: string;
  spaceName?: string;
}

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

function referentIn({ passage }: Window, reading: Reading): string | undefined {
  const found = (['context', 'text'] as const).flatMap((part) =>
    spansOf(passage[part], reading[part], ['referent']).map((span) => ({
      words: slice(passage[part], span).trim(),
      chance: span.chance,
    })),
  );
  return found.filter(({ words }) => termsOf(words).length > 0).toSorted((a, b) => b.chance - a.chance)[0]?.words;
}

/** What one message of the user's is worth keeping, and what it asks of the memory. */
export async function distil(message: Message, model: Pick<Model, 'read'>): Promise<Distilled> {
  const windows = windowsOf(message.text, message.before);
  const readings = windows.length > 0 ? await model.read(windows.map(({ passage }) => passage)) : [];
  const setAside = foreignRanges(message.text);
  const requests = requestsIn(message.text, tokensInMessage(windows, readings));
  const statements: Distilled['statements'] = [];
  const earlier = message.before.flatMap(({ role, text }) => (role === 'user' ? text : []));
  const said = [message.opening ?? '', ...earlier, message.text].map((text) => text.slice(0, 1000)).join('\n');

  for (const [i, window] of windows.entries()) {
    const tokens = readings[i]!.text;
    const ownWords = (spans: Span[]): Span[] =>
      spans
        .map((span) => ({ ...span, ...inMessage(window, span) }))
        .filter((span) => !setAside.some((range) => range.start <= span.start && overlaps(range, span)));
    const setting = { ...message, referent: referentIn(window, readings[i]!) };
    const circumstances = {
      said,
      messageLength: window.passage.text.length * windows.length,
      wasAskedFor: ownWords(spansOf(window.passage.text, tokens, ['remember'])).some(
        ({ chance, start, end }) => chance >= SURE_OF_REMEMBER && end - start > 1,
      ),
    };
    for (const span of ownWords(statementSpans(window.passage.text, tokens, STATEMENT_TAGS))) {
      const lead = message.text.slice(Math.max(0, span.start - 500), span.start);
      const statement = statementOf(slice(message.text, span), span, { ...setting, lead });
      const confidence = statement && confidenceIn(statement.text, span, { ...circumstances, lead });
      if (confidence) statements.push({ ...statement, confidence, range: { start: span.start, end: span.end } });
    }
    // Later windows repeat the opening sentence, which is learned from once.
    setAside.push(window.pieces[0]!);
  }
  return {
    requests,
    statements: uniqBy(statements, ({ text }) => text).filter(({ range }) => mayBeLearned(range, requests)),
  };
}
