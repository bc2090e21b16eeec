// Matches claims against a request to forget. The request's record has only hashes and vector signs, no words.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { memoize, uniq } from 'es-toolkit';
import type { MemoryRequest } from '../../../distil/requests';
import type { StoredClaim } from '../../../domain/claim';
import type { Embedding } from '../../../domain/model';
import type { RequestRecord, RequestSubject } from '../../../domain/request';
import type { Topic } from '../../../domain/topic';
import { DIMENSIONS, quantise, SCALE, signsOf } from '../../../search/vectors';
import { shortHash } from '../../../text/hash';
import { isAbout } from '../../../text/sensitive';
import { isUnspaced, termsOf } from '../../../text/terms';

/**
 * The least similarity for a claim that has all the subject's words, for a possible match, and for the same fact in
 * other words. The first is low because a name alone is not very similar to any sentence.
 */
const RELATED = 0.25;
const NEAR = 0.36;
const SAME = 0.7;

/** The topics that the model labels reliably enough for erasing, and the names that people use for them. */
const TOPIC_NAMES: [Topic, string[]][] = [
  ['health', ['health', 'medical', 'medical history', '健康', '健康状况', '身体', '身体状况']],
  ['medicine', ['medicines', 'medication', 'meds', '用药', '吃药']],
  ['money', ['money', 'finances', '钱', '财务', '财务状况']],
  ['religion-values', ['religion', 'faith', '宗教', '信仰']],
  ['politics', ['politics', 'political views', '政治', '政治立场']],
  ['family', ['family', '家人', '家庭']],
];

/** Single characters of Chinese, and five letters of a stem, so that "allergy" finds "allergic". */
const keysOf = (text: string): string[] =>
  uniq(
    termsOf(text).flatMap((term) =>
      isUnspaced(term) ? (term.length === 1 ? term : []) : /^[a-z]+$/.test(term) ? term.slice(0, 5) : term,
    ),
  );

export const signsText = (vector: Int8Array): string => toBase64(new Uint8Array(signsOf(vector).buffer));

/** Returns a function that estimates a vector's similarity to the one that these signs came from, to about 0.04. */
function similarityTo(signs: string): (vector: Int8Array) => number {
  const bytes = fromBase64(signs);
  const units = Int8Array.from({ length: DIMENSIONS }, (_, i) => ((bytes[i >> 3]! >> (i & 7)) & 1 ? 1 : -1));
  const ofItself = SCALE * Math.sqrt((2 * DIMENSIONS) / Math.PI);
  return (vector) => vector.reduce((sum, value, i) => sum + value * units[i]!, 0) / ofItself;
}

export function requestSubjectOf(
  salt: string,
  { subject, isWide }: Pick<MemoryRequest, 'subject' | 'isWide'>,
  { vector, topic }: Embedding,
): RequestSubject {
  const keys = keysOf(subject);
  const named = TOPIC_NAMES.find(([, names]) => names.some((name) => String(keysOf(name)) === String(keys)))?.[0];
  return {
    words: keys.map((key) => shortHash(salt + key)),
    signs: signsText(quantise(vector)),
    topic: named ?? topic,
    isTopic: named !== undefined,
    isWide: isWide || named !== undefined,
  };
}

export interface Match {
  stored: StoredClaim;
  isClear: boolean;
  similarity: number;
}

/** Returns a function that gives a claim's match: clear, possible, or undefined for none. */
export function matcherFor(
  { id, subject, erased }: Pick<RequestRecord, 'id' | 'subject' | 'erased'>,
  vectorOf: (stored: StoredClaim) => Int8Array | undefined,
): (stored: StoredClaim) => Match | undefined {
  const hashOf = memoize((key: string) => shortHash(id + key));
  const toSubject = subject && similarityTo(subject.signs);
  const toErased = erased?.map(similarityTo);
  return (stored) => {
    const { claim, topic } = stored;
    const vector = vectorOf(stored);
    const similarity = (vector && toSubject?.(vector)) ?? 0;
    if (subject?.isTopic && isAbout(subject.topic, claim.text, topic))
      return { stored, similarity, isClear: !claim.undated };
    const hashes = new Set(subject?.words.length ? keysOf(claim.text).map((key) => hashOf(key)) : []);
    const hasWords = hashes.size > 0 && subject!.words.every((word) => hashes.has(word));
    const fits = similarity >= SAME || (similarity >= RELATED && (subject?.isWide || topic === subject?.topic));
    // An undated line may be newer than the request, so it is never a clear match.
    if (hasWords && fits) return { stored, similarity, isClear: !claim.undated };
    // After the request has erased something, only the same fact in other words is a possible match.
    const isNear = toErased
      ? Math.max(similarity, ...toErased.map((to) => (vector ? to(vector) : 0))) >= SAME
      : hasWords || (similarity >= NEAR && (!subject?.isTopic || topic === undefined));
    return isNear ? { stored, similarity, isClear: false } : undefined;
  };
}
