// Finds a phrase by its salted hash, so that its words need not be stored.
import { groupBy } from 'es-toolkit';
import type { HashedPhrase } from '../domain/tombstone';
import { shortHash } from './hash';
import { createKeyFinder, phraseKeyOf, type PhraseFinder } from './occurrences';
import { createStemFinder } from './stem-occurrences';

function checksumOf(key: string): number {
  let sum = 0;
  for (let i = 0; i < key.length; i++) sum = (31 * sum + key.charCodeAt(i)) % 251;
  return sum;
}

export function hashPhrase(phrase: string): HashedPhrase {
  const [key, salt] = [phraseKeyOf(phrase), crypto.randomUUID()];
  return { salt, hash: shortHash(salt + key), length: key.length, checksum: checksumOf(key) };
}

export function finderOfHashed(phrases: HashedPhrase[]): PhraseFinder {
  const finders = [createKeyFinder, createStemFinder].map((create) => {
    const own = phrases.filter(({ isStem = false }) => isStem === (create === createStemFinder));
    const byChecksum = groupBy(own, ({ checksum }) => checksum);
    const isKey = (key: string): boolean =>
      (byChecksum[checksumOf(key)] ?? []).some(
        ({ length, salt, hash }) => length === key.length && shortHash(salt + key) === hash,
      );
    return create(
      own.map(({ length }) => length),
      isKey,
    );
  });
  return (text) => finders.flatMap((find) => find(text));
}
