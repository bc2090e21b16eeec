import { countBy } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ARCHIVE_AFTER } from '../../domain/memory';
import { authorsIn, chosenBy, countLeftOut, defaultChoices } from '../../transfer/import/choices';
import { groupKeyOf } from '../../transfer/import/destinations';
import type { ChatSkipReason } from '../../transfer/import/usable-chat';
import { Button } from '../components/button';
import { Field, Select } from '../components/field';
import { Banner } from '../components/banner';
import { AccountField } from '../memory/account-field';
import { overview } from '../overview';
import { commonWording } from '../wording';
import { ImportChecklist } from './checklist';
import { LeftOutList } from './left-out';
import { DestinationField, useDestinations } from './destinations';
import { problemMessage } from './problems';
import { importChosen, resetImport } from './run';
import type { ChoosingStage } from './stage';
import { useImportSelection } from './selection';
import { importWording } from './wording';

const MAX_PROBLEMS = 5;

/** Shows what the files contain, and lets the user choose what to import and where. */
export function ImportPreview({ choosing }: { choosing: ChoosingStage }): JSX.Element {
  const words = importWording.value;
  const { survey, check, unfinished } = choosing;
  const usualAccount = overview.value.settings.owner;
  const authors = useMemo(() => authorsIn(survey), [survey]);
  const [choices, setChoices] = useState(() => unfinished?.choices ?? defaultChoices(survey));
  const { chats, statements, lists, selectedLines, restoredChats, hasAny } = useImportSelection(
    choosing,
    choices,
    setChoices,
  );
  const { groups, destinations, setDestination } = useDestinations(statements);
  const lacksDestination = groups.length > 0 && selectedLines.some((one) => !destinations.get(groupKeyOf(one)));
  const account = choices.owner ?? usualAccount;
  const moving = chats
    .filter(chosenBy(choices))
    .filter(({ key }) => account && (check.importedInto[key] ?? account) !== account);
  const isByAuthor = chosenBy({ author: choices.author, leftOut: [] });
  const start = (): Promise<void> =>
    importChosen(
      choosing,
      { ...choices, restored: restoredChats },
      selectedLines.map((one) => ({ ...one, into: destinations.get(groupKeyOf(one)) })),
    );
  const skipped = Object.entries(countBy(survey.skipped.filter(isByAuthor), ({ reason }) => reason));

  return (
    <div class="stack">
      {unfinished && <Banner message={words.resuming} />}
      {survey.problems.slice(0, MAX_PROBLEMS).map((problem) => (
        <Banner isWarning message={problemMessage(problem)} />
      ))}
      {authors.length > 1 && (
        <Field
          label={survey.chats.length > 0 ? words.chooseChatAuthor : words.chooseMemoryAuthor}
          hint={words.authorHint}
        >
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
          defaultLabel={usualAccount ? undefined : words.sameSite}
          value={account}
          onChange={(chosen) => setChoices({ ...choices, owner: chosen || undefined })}
        />
      )}
      {groups.map((group) => (
        <DestinationField
          key={group.key}
          group={group}
          value={destinations.get(group.key)}
          onChange={(destination) => setDestination(group.key, destination)}
        />
      ))}
      {moving.length > 0 && <Banner message={words.moving(moving.length)} />}
      <ImportChecklist title={words.chats} {...lists.chats} />
      <ImportChecklist title={words.lines} {...lists.statements} />
      <ImportChecklist title={words.forgotten} hint={words.forgottenHint} {...lists.forgotten} />
      {skipped.map(([reason, count]) => (
        <p class="caption">{words.skipped(count, words.skipReasons[reason as ChatSkipReason])}</p>
      ))}
      <LeftOutList totals={countLeftOut(survey, choices)} />
      {chats.some(({ site }) => survey.sitesWithProjects.includes(site)) && <p class="caption">{words.unsorted}</p>}
      {[...chats, ...statements.filter(({ exported }) => !exported)].some(
        ({ at }) => at && Date.now() - at > ARCHIVE_AFTER,
      ) && <p class="caption">{words.archived}</p>}
      <div class="cluster">
        <Button variant="primary" disabled={lacksDestination || !hasAny} onClick={start}>
          {unfinished ? words.resume : words.start}
        </Button>
        <Button onClick={() => resetImport()}>{commonWording.value.cancel}</Button>
      </div>
    </div>
  );
}
