// Which of two stores' values of one choice stands, without trusting their clocks.
import { isEqual, maxBy, mergeWith } from 'es-toolkit';
import { z } from './zod';

export const versionSchema = z.object({
  /** For each store that has changed the choice, the last of its changes that this value follows. */
  seen: z.record(z.string(), z.number()),
  /** The group of syncing browsers in which it was changed. */
  group: z.string().optional(),
});
export type Version = z.infer<typeof versionSchema>;

export interface Versioned<Value> {
  value: Value;
  /** Absent while nobody has changed it. */
  version?: Version;
}

export const changedAt = (version?: Version): number => Math.max(0, ...Object.values(version?.seen ?? {}));

/** Later than every change that it follows, even when the clock is behind. */
export const nextVersion = (before: Version | undefined, by: { id: string; group?: string }, now: number): Version => ({
  seen: { ...before?.seen, [by.id]: Math.max(now, changedAt(before) + 1) },
  ...(by.group && { group: by.group }),
});

export const follows = (a?: Version, b?: Version): boolean =>
  Object.entries(b?.seen ?? {}).every(([store, at]) => (a?.seen[store] ?? -1) >= at);

/**
 * Settles two values of which neither was set in knowledge of the other. `latest` comes first. `werePaired` says that
 * both were set in browsers that already synced with each other.
 */
export type Settle<Value> = (latest: Value, other: Value, werePaired: boolean) => Value;

/** The result is the same whichever is ours. */
export function mergeVersioned<Value>(
  a: Versioned<Value>,
  b: Versioned<Value>,
  settle: Settle<Value>,
): Versioned<Value> {
  const [aFollows, bFollows] = [follows(a.version, b.version), follows(b.version, a.version)];
  if (aFollows !== bFollows) return aFollows ? a : b;
  const group = a.version?.group === b.version?.group ? a.version?.group : undefined;
  const seen = mergeWith({ ...a.version?.seen }, b.version?.seen ?? {}, (one = 0, other) => Math.max(one, other));
  const version = (a.version ?? b.version) && { seen, ...(group && { group }) };
  if (isEqual(a.value, b.value)) return { value: a.value, version };
  const inOrder = JSON.stringify([a.value]) > JSON.stringify([b.value]) ? [a, b] : [b, a];
  const latest = maxBy(inOrder, (one) => changedAt(one.version))!;
  return { value: settle(latest.value, (latest === a ? b : a).value, group !== undefined && !aFollows), version };
}

/** For a privacy setting: between strangers the stricter value wins, and between paired browsers the latest. */
export const stricterUnlessPaired =
  <Value>(...strictFirst: Value[]): Settle<Value> =>
  (latest, other, werePaired) =>
    werePaired || strictFirst.indexOf(latest) <= strictFirst.indexOf(other) ? latest : other;
