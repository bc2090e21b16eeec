// A record's title is the prompt plus a marker that Takeout adds, such as "Prompted". The marker is translated, comes
// last in Korean, and may be missing. Other activity, such as feedback, also has titles.
import { countBy, groupBy, maxBy, partition, takeWhile } from 'es-toolkit';

const ENGLISH = /^(?:Prompted|Branched|Answered)(?:\s+|$)/;
const ENGLISH_OTHER = /^(?:Used|Gave|Created|Added|Selected|Cleared)\s/;
const KOREAN = /항목을 검색함$/;
const HANGUL = /\p{Script=Hangul}/u;
/** The text up to a colon or a no-break space (used in the HTML format), or else the first word. */
const OPENING = /^[^:：\u00a0\n]{1,30}[:：\u00a0]|^\S+(?=\s)/;
const FIRST_WORD = /^[^\s:：]*/;
/** If this many prompts all start with the same words, those words are Takeout's marker. */
const MIN_TITLES_TO_COMPARE = 8;

export interface Activity {
  title: string;
  reply: string;
}

/** The prompt in a record, or undefined for other activity. */
type PromptReader = (activity: Activity) => string | undefined;

function sharedOpening(titles: string[]): string {
  const [first = ''] = titles;
  const isShared = (opening: string): boolean => titles.every((title) => title.startsWith(opening));
  const phrase = OPENING.exec(first)?.[0];
  if (phrase && /[:：\u00a0]$/.test(phrase) && isShared(phrase)) return phrase;
  const words = first.split(' ', 5).map((_, i, all) => `${all.slice(0, i + 1).join(' ')} `);
  return (titles.length >= MIN_TITLES_TO_COMPARE && takeWhile(words, isShared).at(-1)) || FIRST_WORD.exec(first)![0];
}

/** The marker that most answered records start with. In a single record, a marker is recognised only by its colon. */
function learnedOpening(activities: Activity[]): string | undefined {
  const answersIn = (group: Activity[]): number => group.filter(({ reply }) => reply).length;
  const groups = Object.values(groupBy(activities, ({ title }) => `:${FIRST_WORD.exec(title)![0]}`));
  const most = maxBy(groups, answersIn) ?? [];
  if (answersIn(most) <= answersIn(activities) / 2) return undefined;
  const opening = sharedOpening(most.map(({ title }) => title));
  return most.length > 1 || /[:：\u00a0]$/.test(opening) ? opening : undefined;
}

/** Without a marker, an unanswered record counts as other activity if it names Gemini or if its title is repeated. */
function unmarkedReader(activities: Activity[]): PromptReader {
  const counts = countBy(activities, ({ title }) => `:${title}`);
  return ({ title, reply }) => (reply || (counts[`:${title}`] === 1 && !title.includes('Gemini')) ? title : undefined);
}

function translatedReader(activities: Activity[], header: string): PromptReader {
  // An answered record with a different marker is kept whole, because it may be a prompt on a new branch.
  if (activities.some(({ title }) => KOREAN.test(title)))
    return ({ title, reply }) => (reply || KOREAN.test(title) ? title.replace(KOREAN, '').trimEnd() : undefined);
  const opening = HANGUL.test(header) ? undefined : learnedOpening(activities);
  if (!opening || HANGUL.test(opening)) return unmarkedReader(activities);
  return ({ title, reply }) =>
    title.startsWith(opening) ? title.slice(opening.length).trim() : reply ? title : undefined;
}

/**
 * Creates a reader for the records with this product name (`header`). In some languages, some records stay in English.
 */
export function promptReaderFor(activities: Activity[], header: string): PromptReader {
  const isEnglish = ({ title }: Activity): boolean => ENGLISH.test(title) || ENGLISH_OTHER.test(title);
  const [english, others] = partition(activities, isEnglish);
  const isAllEnglish = english.length > 0 && !others.some(({ reply }) => reply);
  const translated = translatedReader(others, header);
  return (activity) => {
    if (ENGLISH.test(activity.title)) return activity.title.replace(ENGLISH, '');
    return isAllEnglish || isEnglish(activity) ? undefined : translated(activity);
  };
}
