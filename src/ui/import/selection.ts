// The three checklists of an import, and their selections.
import { useMemo, useState } from 'preact/hooks';
import type { ImportChoices } from '../../domain/protocol/import';
import { chosenBy, type ChosenLine } from '../../transfer/import/choices';
import type { SurveyedChat, SurveyedLine } from '../../transfer/import/survey';
import type { ChecklistItem, ChecklistProps } from './checklist';
import type { ChoosingStage } from './stage';
import { importWording } from './wording';

interface ImportSelection {
  /** Only those of the chosen person. */
  chats: SurveyedChat[];
  statements: SurveyedLine[];
  lists: Record<'chats' | 'statements' | 'forgotten', Pick<ChecklistProps, 'items' | 'leftOut' | 'onChange'>>;
  selectedLines: Omit<ChosenLine, 'title'>[];
  restoredChats: string[];
  hasAny: boolean;
}

/** A line's key is its index in the survey. */
function itemOf([index, { text, about, at, project, isMention }]: [number, SurveyedLine]): ChecklistItem {
  const note = [project?.name, isMention && importWording.value.mention].filter(Boolean).join(' · ');
  return { key: String(index), label: text, context: about, at, note };
}

export function useImportSelection(
  { survey, check, unfinished }: ChoosingStage,
  choices: ImportChoices,
  setChoices: (choices: ImportChoices) => void,
): ImportSelection {
  const words = importWording.value;
  const erased = useMemo(() => new Map(check.erasedChats.map(({ key, isWhole }) => [key, isWhole])), [check]);
  const forgotten = useMemo(() => new Set(check.forgottenLines), [check]);
  const [deselected, setDeselected] = useState(() => {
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
      statementItems: chosen.filter(([index]) => !forgotten.has(index)).map(itemOf),
      forgottenItems: [
        ...erasedChats.map((chat) => ({
          ...chat,
          note: erased.get(chat.key) ? words.erasedChat : words.partlyErasedChat,
        })),
        ...chosen.filter(([index]) => forgotten.has(index)).map(itemOf),
      ],
    };
  }, [chats, choices.leftOut]);

  const selectedLines = lines.flatMap(([index, line]) =>
    deselected.has(String(index)) ? [] : { ...line, isRestored: forgotten.has(index) },
  );
  const restoredChats = shown.forgottenItems
    .map(({ key }) => key)
    .filter((key) => erased.has(key) && !deselected.has(key));
  return {
    chats,
    statements: shown.statements,
    lists: {
      chats: {
        items: chatItems,
        leftOut: new Set(choices.leftOut),
        onChange: (leftOut) => setChoices({ ...choices, leftOut: [...leftOut] }),
      },
      statements: { items: shown.statementItems, leftOut: deselected, onChange: setDeselected },
      forgotten: { items: shown.forgottenItems, leftOut: deselected, onChange: setDeselected },
    },
    selectedLines,
    restoredChats,
    hasAny: selectedLines.length + restoredChats.length > 0 || chatItems.some(chosenBy(choices)),
  };
}
