// Lets the user choose the account and space for each group of lines in a list.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Destination } from '../../domain/protocol/import';
import { defaultAccount, NO_ACCOUNT, sameScope } from '../../domain/scope';
import { lineGroups, REPOSITORY, type LineGroup } from '../../transfer/import/destinations';
import type { SurveyedLine } from '../../transfer/import/survey';
import { Field, Select } from '../components/field';
import { accountOptions, spaceName, spaceOptions } from '../memory/scopes';
import { overview } from '../overview';
import { importWording } from './wording';

interface Destinations {
  groups: LineGroup[];
  /** By group key. Undefined if the user has not chosen yet and there is no proposal. */
  destinations: Map<string, Destination | undefined>;
  setDestination(group: string, destination?: Destination): void;
}

export function useDestinations(statements: SurveyedLine[]): Destinations {
  const [chosen, setChosen] = useState(new Map<string, Destination | undefined>());
  // Computed once, so that opening a chat in another tab does not change the proposal.
  const groups = useMemo(
    () => lineGroups(statements, { ...overview.value, usualAccount: defaultAccount(overview.value) }),
    [statements],
  );
  return {
    groups,
    destinations: new Map(groups.map(({ key, proposed }) => [key, chosen.has(key) ? chosen.get(key) : proposed])),
    setDestination: (group, destination) => setChosen(new Map(chosen).set(group, destination)),
  };
}

/** Every writable space, plus the proposed one, which may be new or Unsorted. */
function destinationsFor({ proposed }: LineGroup): [Destination, string][] {
  const accounts = new Map(accountOptions());
  const all: Destination[] = (accounts.size > 0 ? [...accounts.keys()] : [NO_ACCOUNT]).flatMap((account) =>
    spaceOptions(account).map(([space]) => ({ owner: account, space })),
  );
  if (proposed && !all.some((destination) => sameScope(destination, proposed))) all.push(proposed);
  return all.map((destination) => [
    destination,
    [accounts.size > 1 && accounts.get(destination.owner), destination.name || spaceName(destination.space)]
      .filter(Boolean)
      .join(' · '),
  ]);
}

interface DestinationFieldProps {
  group: LineGroup;
  value?: Destination;
  onChange(destination?: Destination): void;
}

export function DestinationField({ group, value, onChange }: DestinationFieldProps): JSX.Element | null {
  const words = importWording.value;
  const { key, keptIn, proposed } = group;
  const destinations = destinationsFor(group);
  if (proposed && destinations.length === 1) return null;
  const options = destinations.map(([, name], index) => [index, name] as const);
  const source = keptIn && [keptIn.account, keptIn.space].filter(Boolean).join(' · ');
  return (
    <Field
      label={key === REPOSITORY ? words.repository : source ? words.importInto(source) : words.account}
      hint={key === REPOSITORY ? words.repositoryHint : undefined}
    >
      <Select
        value={destinations.findIndex(([destination]) => value && sameScope(destination, value))}
        options={proposed ? options : [[-1, words.chooseSpace], ...options]}
        onChange={(index) => onChange(destinations[index]?.[0])}
      />
    </Field>
  );
}
