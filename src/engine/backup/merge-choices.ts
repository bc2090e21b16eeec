// Merges the settings, names and account links of two stores. Each is one value with a version.
import { isEqual, maxBy, union, unionBy } from 'es-toolkit';
import { defaultAccount, isShared, type Account, type Space } from '../../domain/scope';
import { DEFAULT_SETTINGS } from '../../domain/settings';
import { mergeVersioned, stricterUnlessPaired, type ConflictResolver, type Version } from '../../domain/version';
import { BLANK } from '../../text/letters';
import { applyAccountLinks } from '../spaces/accounts';
import type { Change } from '../state/change';
import { choicesIn, linkKey, SHARED_SETTINGS, versionsOf, type Choices, type ProfileChoices } from '../state/choices';

type Named = (Pick<Space, 'name' | 'isRenamed' | 'owner'> & { goesWith: string | null }) | undefined;

/** Best first: a name with a forgotten word blanked, a name that the user chose, any other name. */
const rankOf = (named: Named): number =>
  named ? 1 + Number(named.name !== '') + Number(Boolean(named.isRenamed)) + 3 * Number(named.name.includes(BLANK)) : 0;

const byName: ConflictResolver<Named> = (latest, other) => maxBy([latest, other], rankOf);
const combined: ConflictResolver<string[] | undefined> = (latest = [], other = []) => union(latest, other);

/**
 * Conflict resolvers by a choice's key or kind. `undefined` is the default value. For any other choice, the latest
 * wins.
 */
const RESOLVERS = {
  'setting/mode': stricterUnlessPaired('off', 'ask', undefined),
  'setting/sensitive': stricterUnlessPaired('never', 'ask', undefined),
  'setting/neverTopics': combined,
  'setting/neverWords': combined,
  isolated: stricterUnlessPaired(true, undefined),
  linked: stricterUnlessPaired(undefined, true),
  account: byName,
  space: byName,
} as Record<string, ConflictResolver<unknown>>;

const resolverFor = (key: string): ConflictResolver<unknown> =>
  RESOLVERS[key] ?? RESOLVERS[key.split('/')[0]!] ?? ((latest) => latest);

const idOf = ({ id }: { id: string }): string => id;

/** An account joins a group only if it is linked with every member. */
function withLinks(accounts: Account[], choices: Choices, ours: Account[]): Account[] {
  const groups: string[][] = [];
  for (const id of accounts.map(idOf).toSorted()) {
    const group = groups.find((members) => members.every((other) => choices.get(linkKey(id, other))));
    if (group) group.push(id);
    else groups.push([id]);
  }
  const membersOf = (link?: string): string[] => ours.flatMap((one) => (link && one.link === link ? one.id : []));
  const links = groups.map((members) => {
    const { link } = { ...ours.find(({ id }) => id === members[0]) };
    return members.length === 1 ? undefined : isEqual(membersOf(link).toSorted(), members) ? link : crypto.randomUUID();
  });
  return accounts.map((account) => {
    const link = links[groups.findIndex((members) => members.includes(account.id))];
    return link === account.link ? account : { ...account, link };
  });
}

function accountsIn(choices: Choices, ours: Account[], theirs: Account[]): Account[] {
  const accounts = unionBy(ours, theirs, idOf).flatMap((account) => {
    const named = choices.get(`account/${account.id}`) as Pick<Account, 'name'> | undefined;
    const { lastSeenAt = 0 } = { ...theirs.find(({ id }) => id === account.id) };
    return named ? { ...account, name: named.name, lastSeenAt: Math.max(account.lastSeenAt, lastSeenAt) } : [];
  });
  return withLinks(accounts, choices, ours).toSorted((a, b) => a.lastSeenAt - b.lastSeenAt);
}

function spacesIn(choices: Choices, known: Space[], fallbackAccount: string): Space[] {
  return known.flatMap((space) => {
    const isolated = Boolean(choices.get(`isolated/${space.id}`));
    const named = choices.get(`space/${space.id}`) as Named;
    // Keep an erased project that was isolated, so that it is still isolated when reopened. Only a tombstone removes a
    // shared space.
    if (!named && !isolated && !isShared(space.id)) return [];
    const { name, isRenamed, owner, goesWith } =
      named ?? (isShared(space.id) ? space : { ...space, name: '', isRenamed: false });
    return {
      ...space,
      name,
      isolated,
      owner: owner || fallbackAccount,
      ...(Boolean(isRenamed) !== Boolean(space.isRenamed) && { isRenamed }),
      ...(typeof goesWith === 'string' && { goesWith }),
    };
  });
}

/** Merges the choices for which `theirs` has a version. Other choices are unchanged. */
export function mergeChoices(change: Change, theirs: ProfileChoices & { versions: Record<string, Version> }): void {
  const { profile } = change.state;
  const [choices, theirChoices] = [choicesIn(profile), choicesIn(theirs)];
  const [ourVersions, versions] = [versionsOf(profile), versionsOf(profile)];
  for (const [key, version] of Object.entries(theirs.versions)) {
    const ours = { value: choices.get(key), version: versions[key] };
    const merged = mergeVersioned(ours, { value: theirChoices.get(key), version }, resolverFor(key));
    choices.set(key, merged.value);
    versions[key] = merged.version!;
  }
  const chosen = SHARED_SETTINGS.map((name) => [name, choices.get(`setting/${name}`) ?? DEFAULT_SETTINGS[name]]);
  const settings = { ...profile.settings, ...Object.fromEntries(chosen) };
  const accounts = accountsIn(choices, profile.owners, theirs.owners);
  const spaces = spacesIn(
    choices,
    unionBy(profile.spaces, theirs.spaces, idOf),
    defaultAccount({ settings, owners: accounts }),
  );
  const before = profile.owners;
  if (isEqual([settings, accounts, spaces, versions], [profile.settings, before, profile.spaces, ourVersions])) return;
  change.setProfile({ settings, owners: accounts, spaces, versions }, choices);
  applyAccountLinks(change, before);
}
