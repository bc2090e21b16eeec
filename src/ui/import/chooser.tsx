import { countBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ARCHIVE_AFTER } from '../../domain/memory';
import {
  authorsIn,
  chosenBy,
  chosenStatements,
  countLeftOut,
  defaultChoices,
  type ChosenStatement,
} from '../../transfer/import/choices';
import { groupKeyOf } from '../../transfer/import/destinations';
import type { SurveyedStatement } from '../../transfer/import/survey';
import type { SkipReason } from '../../transfer/import/usable-chat';
import { Button } from '../components/button';
import { Field, Select } from '../components/field';
import { Notice } from '../components/notice';
import { AccountField } from '../memory/account-field';
import { overview } from '../overview';
import { commonWording } from '../wording';
import { Checklist, type Item } from './checklist';
import { LeftOutList } from './left-out';
import { PlaceField, usePlaces } from './places';
import { problemSentence } from './problems';
import { importChosen, reset } from './run';
import type { Choosing } from './stage';
import { importWording } from './wording';

const PROBLEMS_SHOWN = 5;

const itemOf = (one: SurveyedStatement, key: string): Item => ({
  key,
  label: one.text,
  context: one.about,
  at: one.at,
  note: [one.project?.name, one.isMention && importWording.value.mention].filter(Boolean).join(' · '),
});

/** What was found, and the questions to settle before anything is stored. */
export function Chooser({ choosing }: { choosing: Choosing }): JSX.Element {
  const words = importWording.value;
  const { survey, unfinished } = choosing;
  const usualOwner = overview.value.settings.owner;
  const authors = useMemo(() => authorsIn(survey), [survey]);
  const [choices, setChoices] = useState(() => unfinished?.choices ?? defaultChoices(survey));
  const [unticked, setUnticked] = useState(new Set<string>());

  const isAuthors = chosenBy({ author: choices.author, leftOut: [] });
  const chats = useMemo(() => survey.chats.filter(isAuthors), [survey, choices.author]);
  const statements = useMemo(() => chosenStatements(survey, choices), [survey, choices]);
  const keys = useMemo(() => new Map(survey.statements.map((one, i) => [one, String(i)])), [survey]);
  const statementItems = useMemo(() => statements.map((one) => itemOf(one, keys.get(one)!)), [statements]);
  const ticked = statements.filter((statement) => !unticked.has(keys.get(statement)!));
  const { groups, places, setPlace } = usePlaces(statements);
  const placed = (): Omit<ChosenStatement, 'title'>[] =>
    ticked.map((one) => ({ ...one, into: places.get(groupKeyOf(one)) }));
  const isUnplaced = groups.length > 0 && ticked.some((one) => !places.get(groupKeyOf(one)));
  const skipped = Object.entries(countBy(survey.skipped.filter(isAuthors), ({ reason }) => reason));

  return (
    <div class="stack">
      {unfinished && <Notice sentence={words.resuming} />}
      {survey.problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
        <Notice isWarning sentence={problemSentence(problem)} />
      ))}
      {authors.length > 1 && (
        <Field label={survey.chats.length > 0 ? words.whose : words.whoseLines} hint={words.whoseHint}>
          <Select
            value={choices.author}
            options={authors.map(({ id, chats: count }) => [
              id,
              count > 0 ? words.person(survey.people[id] || id.slice(0, 8), count) : survey.people[id] || id,
            ])}
            onChange={(author) => setChoices({ ...choices, author, leftOut: [] })}
          />
        </Field>
      )}
      {!unfinished && groups.length === 0 && (
        <AccountField
          label={words.account}
          usual={usualOwner ? undefined : words.sameSite}
          value={choices.owner ?? usualOwner}
          onChange={(owner) => setChoices({ ...choices, owner: owner || undefined })}
        />
      )}
      {groups.map((group) => (
        <PlaceField
          key={group.key}
          group={group}
          value={places.get(group.key)}
          onChange={(place) => setPlace(group.key, place)}
        />
      ))}
      <Checklist
        title={words.chats}
        items={chats}
        leftOut={new Set(choices.leftOut)}
        onChange={(leftOut) => setChoices({ ...choices, leftOut: [...leftOut] })}
      />
      <Checklist title={words.statements} items={statementItems} leftOut={unticked} onChange={setUnticked} />
      {skipped.map(([reason, count]) => (
        <p class="caption">{words.skipped(count, words.skipReasons[reason as SkipReason])}</p>
      ))}
      <LeftOutList totals={countLeftOut(survey, choices)} />
      {chats.some(({ site }) => survey.sitesWithProjects.includes(site)) && <p class="caption">{words.unsorted}</p>}
      {[...chats, ...statements.filter(({ exported }) => !exported)].some(
        ({ at }) => at && Date.now() - at > ARCHIVE_AFTER,
      ) && <p class="caption">{words.archived}</p>}
      <div class="cluster">
        <Button
          look="primary"
          disabled={isUnplaced || (ticked.length === 0 && !chats.some(chosenBy(choices)))}
          onClick={() => importChosen(choosing, choices, placed())}
        >
          {unfinished ? words.resume : words.start}
        </Button>
        <Button onClick={() => reset()}>{commonWording.value.cancel}</Button>
      </div>
    </div>
  );
}
