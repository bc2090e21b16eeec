// The three checklists of an import, and their selections.
import { useMemo, useState } from 'preact/hooks';
import type { ImportChoices } from '../../domain/protocol/import';
import { chosenBy, type ChosenStatement } from '../../transfer/import/choices';
import type { SurveyedChat, SurveyedStatement } from '../../transfer/import/survey';
import type { ChecklistProps, Item } from './checklist';
import type { Choosing } from './stage';
import { importWording } from './wording';

interface Ticks {
  /** Only those of the chosen person. */
  chats: SurveyedChat[];
  statements: SurveyedStatement[];
  lists: Record<'chats' | 'statements' | 'forgotten', Pick<ChecklistProps, 'items' | 'leftOut' | 'onChange'>>;
  ticked: Omit<ChosenStatement, 'title'>[];
  restoredChats: string[];
  hasAny: boolean;
}

/** A line's key is its index in the survey. */
function itemOf([place, { text, about, at, project, isMention }]: [number, SurveyedStatement]): Item {
  const note = [project?.name, isMention && importWording.value.mention].filter(Boolean).join(' · ');
  return { key: String(place), label: text, context: about, at, note };
}

export function useTicks(
  { survey, check, unfinished }: Choosing,
  choices: ImportChoices,
  setChoices: (choices: ImportChoices) => void,
): Ticks {
  const words = importWording.value;
  const erased = useMemo(() => new Map(check.erasedChats.map(({ key, isWhole }) => [key, isWhole])), [check]);
  const forgotten = useMemo(() => new Set(check.forgottenLines), [check]);
  const [unticked, setUnticked] = useState(() => {
    const wanted = new Set(unfinished?.choices.restored);
    return new Set([...check.forgottenLines.map(String), ...erased.keys()].filter((key) => !wanted.has(key)));
  });

  const chats = useMemo(
    () => survey.chats.filter(chosenBy({ author: choices.author, leftOut: [] })),
    [survey, choices.author],
  );
  const chatItems = useMemo(() => chats.filter(({ key }) => !erased.get(key)), [chats]);
  const { lines, ...shown } = useMemo(() => {
    const isChosen = chosenBy(choices);
    const chosen = [...survey.statements.entries()].filter(([, { author, chat }]) => isChosen({ author, key: chat }));
    const erasedChats = chats.filter((chat) => erased.has(chat.key) && isChosen(chat));
    return {
      lines: chosen,
      statements: chosen.map(([, statement]) => statement),
      statementItems: chosen.filter(([place]) => !forgotten.has(place)).map(itemOf),
      forgottenItems: [
        ...erasedChats.map((chat) => ({
          ...chat,
          note: erased.get(chat.key) ? words.erasedChat : words.partlyErasedChat,
        })),
        ...chosen.filter(([place]) => forgotten.has(place)).map(itemOf),
      ],
    };
  }, [chats, choices.leftOut]);

  const ticked = lines.flatMap(([place, line]) =>
    unticked.has(String(place)) ? [] : { ...line, isRestored: forgotten.has(place) },
  );
  const restoredChats = shown.forgottenItems
    .map(({ key }) => key)
    .filter((key) => erased.has(key) && !unticked.has(key));
  return {
    chats,
    statements: shown.statements,
    lists: {
      chats: {
        items: chatItems,
        leftOut: new Set(choices.leftOut),
        onChange: (leftOut) => setChoices({ ...choices, leftOut: [...leftOut] }),
      },
      statements: { items: shown.statementItems, leftOut: unticked, onChange: setUnticked },
      forgotten: { items: shown.forgottenItems, leftOut: unticked, onChange: setUnticked },
    },
    ticked,
    restoredChats,
    hasAny: ticked.length + restoredChats.length > 0 || chatItems.some(chosenBy(choices)),
  };
}
