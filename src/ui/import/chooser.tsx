import { countBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ARCHIVE_AFTER } from '../../domain/memory';
import { authorsIn, chosenBy, chosenStatements, countLeftOut, defaultChoices } from '../../transfer/import/choices';
import type { SurveyedStatement } from '../../transfer/import/survey';
import type { SkipReason } from '../../transfer/import/usable-chat';
import { Button } from '../components/button';
import { Field, Select } from '../components/field';
import { Notice } from '../components/notice';
import { AccountField } from '../memory/account-field';
import { commonWording } from '../wording';
import { Checklist, type Item } from './checklist';
import { LeftOutList } from './left-out';
import { problemSentence } from './problems';
import { importChosen, reset } from './run';
import type { Choosing } from './stage';
import { importWording } from './wording';

const PROBLEMS_SHOWN = 5;

const keyOf = ({ site, project, about, text }: SurveyedStatement): string => `${site}/${project?.id}/${about}/${text}`;

const itemOf = (one: SurveyedStatement): Item => ({
  key: keyOf(one),
  label: one.text,
  at: one.at,
  note: one.project?.name,
});

/** What was found, and the questions to settle before anything is stored. */
export function Chooser({ choosing }: { choosing: Choosing }): JSX.Element {
  const words = importWording.value;
  const { survey, unfinished } = choosing;
  const authors = useMemo(() => authorsIn(survey), [survey]);
  const [choices, setChoices] = useState(() => unfinished?.choices ?? defaultChoices(survey));
  const [unticked, setUnticked] = useState(new Set<string>());

  const isAuthors = chosenBy({ author: choices.author, leftOut: [] });
  const chats = useMemo(() => survey.chats.filter(isAuthors), [survey, choices.author]);
  const statements = useMemo(() => chosenStatements(survey, choices), [survey, choices]);
  const statementItems = useMemo(() => statements.map(itemOf), [statements]);
  const ticked = statements.filter((statement) => !unticked.has(keyOf(statement)));
  const skipped = Object.entries(countBy(survey.skipped.filter(isAuthors), ({ reason }) => reason));

  return (
    <div class="stack">
      {unfinished && <Notice sentence={words.resuming} />}
      {survey.problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
        <Notice isWarning sentence={problemSentence(problem)} />
      ))}
      {authors.length > 1 && (
        <Field label={words.whose} hint={words.whoseHint}>
          <Select
            value={choices.author}
            options={authors.map(({ id, chats: count }) => [
              id,
              words.person(survey.people[id] || id.slice(0, 8), count),
            ])}
            onChange={(author) => setChoices({ author, leftOut: [] })}
          />
        </Field>
      )}
      {!unfinished && (
        <AccountField label={words.account} usual={choosing.files.length > 0 ? words.sameSite : undefined} />
      )}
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
      {[...chats, ...statements].some(({ at }) => at && Date.now() - at > ARCHIVE_AFTER) && (
        <p class="caption">{words.archived}</p>
      )}
      <div class="cluster">
        <Button
          look="primary"
          disabled={ticked.length === 0 && !chats.some(chosenBy(choices))}
          onClick={() => importChosen(choosing, choices, ticked)}
        >
          {unfinished ? words.resume : words.start}
        </Button>
        <Button onClick={() => reset()}>{commonWording.value.cancel}</Button>
      </div>
    </div>
  );
}
