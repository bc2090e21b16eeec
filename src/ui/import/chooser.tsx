import { countBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ARCHIVE_AFTER } from '../../domain/memory';
import { authorsIn, chosenBy, countLeftOut, defaultChoices } from '../../transfer/import/choices';
import { groupKeyOf } from '../../transfer/import/destinations';
import type { SkipReason } from '../../transfer/import/usable-chat';
import { Button } from '../components/button';
import { Field, Select } from '../components/field';
import { Notice } from '../components/notice';
import { AccountField } from '../memory/account-field';
import { overview } from '../overview';
import { commonWording } from '../wording';
import { Checklist } from './checklist';
import { LeftOutList } from './left-out';
import { PlaceField, usePlaces } from './places';
import { problemSentence } from './problems';
import { importChosen, reset } from './run';
import type { Choosing } from './stage';
import { useTicks } from './ticks';
import { importWording } from './wording';

const PROBLEMS_SHOWN = 5;

/** Shows what the files contain, and lets the user choose what to import and where. */
export function Chooser({ choosing }: { choosing: Choosing }): JSX.Element {
  const words = importWording.value;
  const { survey, check, unfinished } = choosing;
  const usualAccount = overview.value.settings.owner;
  const authors = useMemo(() => authorsIn(survey), [survey]);
  const [choices, setChoices] = useState(() => unfinished?.choices ?? defaultChoices(survey));
  const { chats, statements, lists, ticked, restoredChats, hasAny } = useTicks(choosing, choices, setChoices);
  const { groups, places, setPlace } = usePlaces(statements);
  const isUnplaced = groups.length > 0 && ticked.some((one) => !places.get(groupKeyOf(one)));
  const owner = choices.owner ?? usualAccount;
  const moving = chats
    .filter(chosenBy(choices))
    .filter(({ key }) => owner && (check.importedInto[key] ?? owner) !== owner);
  const isAuthors = chosenBy({ author: choices.author, leftOut: [] });
  const start = (): Promise<void> =>
    importChosen(
      choosing,
      { ...choices, restored: restoredChats },
      ticked.map((one) => ({ ...one, into: places.get(groupKeyOf(one)) })),
    );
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
          usual={usualAccount ? undefined : words.sameSite}
          value={owner}
          onChange={(chosen) => setChoices({ ...choices, owner: chosen || undefined })}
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
      {moving.length > 0 && <Notice sentence={words.moving(moving.length)} />}
      <Checklist title={words.chats} {...lists.chats} />
      <Checklist title={words.statements} {...lists.statements} />
      <Checklist title={words.forgotten} hint={words.forgottenHint} {...lists.forgotten} />
      {skipped.map(([reason, count]) => (
        <p class="caption">{words.skipped(count, words.skipReasons[reason as SkipReason])}</p>
      ))}
      <LeftOutList totals={countLeftOut(survey, choices)} />
      {chats.some(({ site }) => survey.sitesWithProjects.includes(site)) && <p class="caption">{words.unsorted}</p>}
      {[...chats, ...statements.filter(({ exported }) => !exported)].some(
        ({ at }) => at && Date.now() - at > ARCHIVE_AFTER,
      ) && <p class="caption">{words.archived}</p>}
      <div class="cluster">
        <Button look="primary" disabled={isUnplaced || !hasAny} onClick={start}>
          {unfinished ? words.resume : words.start}
        </Button>
        <Button onClick={() => reset()}>{commonWording.value.cancel}</Button>
      </div>
    </div>
  );
}
