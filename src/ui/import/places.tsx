// Lets the user choose the account and space for each group of lines in a list.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Destination } from '../../domain/protocol/import';
import { defaultAccount, NO_ACCOUNT, sameScope } from '../../domain/scope';
import { lineGroups, REPOSITORY, type LineGroup } from '../../transfer/import/destinations';
import type { SurveyedStatement } from '../../transfer/import/survey';
import { Field, Select } from '../components/field';
import { accountOptions, spaceName, spaceOptions } from '../memory/scopes';
import { overview } from '../overview';
import { importWording } from './wording';

interface Places {
  groups: LineGroup[];
  /** By group key. Undefined if the user has not chosen yet and there is no proposal. */
  places: Map<string, Destination | undefined>;
  setPlace(group: string, place?: Destination): void;
}

export function usePlaces(statements: SurveyedStatement[]): Places {
  const [chosen, setChosen] = useState(new Map<string, Destination | undefined>());
  // Computed once, so that opening a chat in another tab does not change the proposal.
  const groups = useMemo(
    () => lineGroups(statements, { ...overview.value, usualAccount: defaultAccount(overview.value) }),
    [statements],
  );
  return {
    groups,
    places: new Map(groups.map(({ key, proposed }) => [key, chosen.has(key) ? chosen.get(key) : proposed])),
    setPlace: (group, place) => setChosen(new Map(chosen).set(group, place)),
  };
}

/** Every writable space, plus the proposed one, which may be new or Unsorted. */
function placesFor({ proposed }: LineGroup): [Destination, string][] {
  const accounts = new Map(accountOptions());
  const all: Destination[] = (accounts.size > 0 ? [...accounts.keys()] : [NO_ACCOUNT]).flatMap((owner) =>
    spaceOptions(owner).map(([space]) => ({ owner, space })),
  );
  if (proposed && !all.some((place) => sameScope(place, proposed))) all.push(proposed);
  return all.map((place) => [
    place,
    [accounts.size > 1 && accounts.get(place.owner), place.name || spaceName(place.space)].filter(Boolean).join(' · '),
  ]);
}

interface PlaceFieldProps {
  group: LineGroup;
  value?: Destination;
  onChange(place?: Destination): void;
}

export function PlaceField({ group, value, onChange }: PlaceFieldProps): JSX.Element | null {
  const words = importWording.value;
  const { key, keptIn, proposed } = group;
  const places = placesFor(group);
  if (proposed && places.length === 1) return null;
  const options = places.map(([, name], index) => [index, name] as const);
  const source = keptIn && [keptIn.account, keptIn.space].filter(Boolean).join(' · ');
  return (
    <Field
      label={key === REPOSITORY ? words.repository : source ? words.placeOf(source) : words.account}
      hint={key === REPOSITORY ? words.repositoryHint : undefined}
    >
      <Select
        value={places.findIndex(([place]) => value && sameScope(place, value))}
        options={proposed ? options : [[-1, words.choosePlace], ...options]}
        onChange={(index) => onChange(places[index]?.[0])}
      />
    </Field>
  );
}
