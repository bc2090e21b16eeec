// A record's title is the prompt with a word of Takeout's own, such as "Prompted". That word is translated, comes last in
// Korean, and may be missing. Other activity, such as feedback, has titles too.
import { countBy, groupBy, maxBy, partition, takeWhile } from 'es-toolkit';

const ENGLISH = /^(?:Prompted|Branched|Answered)(?:\s+|$)/;
const ENGLISH_OTHER = /^(?:Used|Gave|Created|Added|Selected|Cleared)\s/;
const KOREAN = /항목을 검색함$/;
const HANGUL = /\p{Script=Hangul}/u;
/** Words up to a colon or to the no-break space that the HTML form has, or else one word. */
const OPENING = /^[^:：\u00a0\n]{1,30}[:：\u00a0]|^\S+(?=\s)/;
const FIRST_WORD = /^[^\s:：]*/;
/** Among this many prompts, words that open every one are not the user's. */
const ENOUGH_TO_COMPARE = 8;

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
  return (titles.length >= ENOUGH_TO_COMPARE && takeWhile(words, isShared).at(-1)) || FIRST_WORD.exec(first)![0];
}

/** What most answered records open with. A single record shows that only by a colon. */
function learnedOpening(activities: Activity[]): string | undefined {
  const answersIn = (group: Activity[]): number => group.filter(({ reply }) => reply).length;
  const groups = Object.values(groupBy(activities, ({ title }) => `:${FIRST_WORD.exec(title)![0]}`));
  const most = maxBy(groups, answersIn) ?? [];
  if (answersIn(most) <= answersIn(activities) / 2) return undefined;
  const opening = sharedOpening(most.map(({ title }) => title));
  return most.length > 1 || /[:：\u00a0]$/.test(opening) ? opening : undefined;
}

/** With no marker, a record without an answer is other activity if it names the product or comes up again. */
function unmarkedReader(activities: Activity[]): PromptReader {
  const counts = countBy(activities, ({ title }) => `:${title}`);
  return ({ title, reply }) => (reply || (counts[`:${title}`] === 1 && !title.includes('Gemini')) ? title : undefined);
}

function translatedReader(activities: Activity[], header: string): PromptReader {
  // An answered record with some other marker is kept whole: it may be a prompt on a new branch.
  if (activities.some(({ title }) => KOREAN.test(title)))
    return ({ title, reply }) => (reply || KOREAN.test(title) ? title.replace(KOREAN, '').trimEnd() : undefined);
  const opening = HANGUL.test(header) ? undefined : learnedOpening(activities);
  if (!opening || HANGUL.test(opening)) return unmarkedReader(activities);
  return ({ title, reply }) =>
    title.startsWith(opening) ? title.slice(opening.length).trim() : reply ? title : undefined;
}

/** For records that call the product `header`. Some languages leave a part of their records in English. */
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
