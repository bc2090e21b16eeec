// A version vector. It decides which of two stores' values of a setting wins, without trusting their clocks.
import { isEqual, maxBy, mergeWith } from 'es-toolkit';
import { z } from './zod';

export const versionSchema = z.object({
  /** By store id: the time of that store's last change that this value includes. */
  seen: z.record(z.string(), z.number()),
  /** The sync group in which the value was changed. */
  group: z.string().optional(),
});
export type Version = z.infer<typeof versionSchema>;

export interface Versioned<Value> {
  value: Value;
  /** Absent if the value was never changed. */
  version?: Version;
}

export const changedAt = (version?: Version): number => Math.max(0, ...Object.values(version?.seen ?? {}));

/** The new version is later than all the changes that it includes, even if the clock is behind. */
export const nextVersion = (before: Version | undefined, by: { id: string; group?: string }, now: number): Version => ({
  seen: { ...before?.seen, [by.id]: Math.max(now, changedAt(before) + 1) },
  ...(by.group && { group: by.group }),
});

export const includesVersion = (a?: Version, b?: Version): boolean =>
  Object.entries(b?.seen ?? {}).every(([store, at]) => (a?.seen[store] ?? -1) >= at);

/**
 * Resolves two values that were set independently. `werePaired` means that both were set in browsers of the same sync
 * group.
 */
export type ConflictResolver<Value> = (latest: Value, other: Value, werePaired: boolean) => Value;

/** The result does not depend on the order of `a` and `b`. */
export function mergeVersioned<Value>(
  a: Versioned<Value>,
  b: Versioned<Value>,
  resolve: ConflictResolver<Value>,
): Versioned<Value> {
  const [aIncludesB, bIncludesA] = [includesVersion(a.version, b.version), includesVersion(b.version, a.version)];
  if (aIncludesB !== bIncludesA) return aIncludesB ? a : b;
  const group = a.version?.group === b.version?.group ? a.version?.group : undefined;
  const seen = mergeWith({ ...a.version?.seen }, b.version?.seen ?? {}, (one = 0, other) => Math.max(one, other));
  const version = (a.version ?? b.version) && { seen, ...(group && { group }) };
  if (isEqual(a.value, b.value)) return { value: a.value, version };
  const inOrder = JSON.stringify([a.value]) > JSON.stringify([b.value]) ? [a, b] : [b, a];
  const latest = maxBy(inOrder, (one) => changedAt(one.version))!;
  return { value: resolve(latest.value, (latest === a ? b : a).value, group !== undefined && !aIncludesB), version };
}

/** For privacy settings: the latest value wins within a sync group. Otherwise the stricter value wins. */
export const stricterUnlessPaired =
  <Value>(...strictFirst: Value[]): ConflictResolver<Value> =>
  (latest, other, werePaired) =>
    werePaired || strictFirst.indexOf(latest) <= strictFirst.indexOf(other) ? latest : other;
