// The user's choices in the profile, as single values that each have a version, so that two stores can merge them.
import { isEqual, union } from 'es-toolkit';
import type { Account, Space } from '../../domain/scope';
import { DEFAULT_SETTINGS, type Settings } from '../../domain/settings';
import { nextVersion, type Version } from '../../domain/version';
import type { Profile } from '../../store/tables';

/** The settings that sync. Consent, pauses, the lock, retention and capacity are separate in each browser. */
export const SHARED_SETTINGS = [
  'mode',
  'sensitive',
  'neverTopics',
  'neverWords',
  'eagerness',
  'budget',
  'language',
  'remindsToBackUp',
  'owner',
] as const;

export interface ProfileChoices {
  settings: Partial<Settings>;
  owners: Account[];
  spaces: Space[];
}

/** By `kind/id`. A default value is left out. */
export type Choices = Map<string, unknown>;

export const linkKey = (a: string, b: string): string => `linked/${JSON.stringify([a, b].toSorted())}`;

export function choicesIn({ settings, owners, spaces }: ProfileChoices): Choices {
  const choices: Choices = new Map();
  for (const name of SHARED_SETTINGS)
    if (!isEqual(settings[name] ?? DEFAULT_SETTINGS[name], DEFAULT_SETTINGS[name]))
      choices.set(`setting/${name}`, settings[name]);
  for (const { id, name, link } of owners) {
    choices.set(`account/${id}`, { name });
    for (const other of owners)
      if (link && other.link === link && other.id !== id) choices.set(linkKey(id, other.id), true);
  }
  for (const { id, name, isRenamed, owner, goesWith, isolated } of spaces) {
    choices.set(`space/${id}`, { name, isRenamed: Boolean(isRenamed), owner, goesWith: goesWith ?? null });
    if (isolated) choices.set(`isolated/${id}`, true);
  }
  return choices;
}

/** Format 1 had no versions. Its values count as chosen in this store, before any other change. */
export const versionsOf = (chosen: ProfileChoices & Pick<Profile, 'id' | 'versions'>): Record<string, Version> => ({
  ...Object.fromEntries([...choicesIn(chosen).keys()].map((key) => [key, { seen: { [chosen.id]: 0 } }])),
  ...chosen.versions,
});

/** The profile's versions, with a new version for each choice that differs from `before`. */
export function versionsAfter(profile: Profile, before: Choices, now: number): Record<string, Version> {
  const [after, versions] = [choicesIn(profile), { ...profile.versions }];
  for (const key of union([...before.keys()], [...after.keys()]))
    // Only synced browsers need to know that a project was removed. Without sync, its id is deleted too.
    if (!profile.group && key.startsWith('space/') && !after.has(key)) delete versions[key];
    else if (!isEqual(before.get(key), after.get(key))) versions[key] = nextVersion(versions[key], profile, now);
  return versions;
}
