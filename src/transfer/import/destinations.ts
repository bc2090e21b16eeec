// Decides which account and space the lines of a dropped or pasted list go to.
import { uniq } from 'es-toolkit';
import type { Destination } from '../../domain/protocol/import';
import { isShared, PERSONAL, UNSORTED, type Account, type Space } from '../../domain/scope';
import { PASTED } from '../../domain/site';
import { EXPORT_WORDS } from '../export/format';
import type { SurveyedLine } from './survey';

/** Lines with the same destination. */
export interface LineGroup extends Pick<SurveyedLine, 'keptIn'> {
  key: string;
  /** Absent if the user must choose. */
  proposed?: Destination;
}

interface KnownScopes {
  owners: Account[];
  spaces: Space[];
  /** The default account for typed or pasted memories. */
  usualAccount: string;
}

export const REPOSITORY = 'repository';

export const groupKeyOf = ({ site, keptIn, neverCore }: SurveyedLine): string =>
  keptIn ? JSON.stringify(keptIn) : neverCore ? REPOSITORY : site;

const isCalled = (name: string, word: 'personal' | 'unsorted'): boolean =>
  Object.values(EXPORT_WORDS).some((words) => words[word] === name);

/**
 * Where a memory from a Keepsake export belongs. One from a project or another account never becomes personal by
 * default.
 */
function originalDestination(
  keptIn: NonNullable<LineGroup['keptIn']>,
  known: KnownScopes,
  isOnlyAccount: boolean,
): Destination | undefined {
  const { account, space: name, spaceId } = keptIn;
  const spaces = known.spaces.filter(({ id }) => !isShared(id));
  const same = spaces.find(({ id }) => id === spaceId);
  if (same) return { owner: same.owner, space: same.id };
  const named = known.owners.find((one) =>
    one.name ? one.name === account : account.endsWith(`…${one.id.slice(-4)}`),
  );
  if (!named && !isOnlyAccount) return undefined;
  const owner = named?.id ?? known.usualAccount;
  if (spaceId) return isShared(spaceId) ? { owner, space: UNSORTED } : { owner, space: spaceId, name };
  if (!name || isCalled(name, 'personal')) return { owner, space: PERSONAL };
  return { owner, space: spaces.find((one) => one.owner === owner && one.name === name)?.id ?? UNSORTED };
}

export function lineGroups(lines: SurveyedLine[], known: KnownScopes): LineGroup[] {
  const groups = new Map(lines.filter(({ site }) => site === PASTED).map((one) => [groupKeyOf(one), one.keptIn]));
  const accounts = uniq([...groups.values()].flatMap((keptIn) => keptIn?.account ?? []));
  return Array.from(groups, ([key, keptIn]) => {
    if (keptIn) return { key, keptIn, proposed: originalDestination(keptIn, known, accounts.length === 1) };
    return { key, proposed: key === REPOSITORY ? undefined : { owner: known.usualAccount, space: PERSONAL } };
  });
}
