// The reader often misses "don't keep this" in the middle of a long message. If it finds a weak sign of such a request,
// it reads that sentence and the next one again, without the rest.
import type { Model, TaggedToken } from '../domain/model';
import { overlaps } from '../text/range';
import { proseSentences } from './prose';
import { chanceOf, requestsIn, type MemoryRequest } from './requests';

const WEAK_SIGN = 0.05;

export async function buriedRequestsIn(
  text: string,
  tokens: TaggedToken[],
  model: Pick<Model, 'read'>,
): Promise<MemoryRequest[]> {
  const suspect = tokens.find((token) => chanceOf(token, 'offRecord') >= WEAK_SIGN);
  if (!suspect) return [];
  const sentences = proseSentences(text);
  const at = sentences.findIndex((sentence) => overlaps(sentence, suspect));
  if (at <= 0) return [];
  const [{ start }, { end }] = [sentences[at]!, sentences[at + 1] ?? sentences[at]!];
  const [reading] = await model.read([{ context: '', text: text.slice(start, end) }]);
  const reread = reading!.text.map((token) => ({ ...token, start: token.start + start, end: token.end + start }));
  return requestsIn(text, reread);
}
