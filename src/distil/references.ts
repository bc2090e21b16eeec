// Gives a statement what it needs in order to be understood months later, away from its chat.
import { withAside } from '../text/aside';
import { hasHan } from '../text/language';
import { foldedLetters } from '../text/letters';
import { namesOf } from '../text/terms';

const OPENING_PRONOUN = /^(?:s?he|they|it|his|her|their)\b|^[他她它]们?/i;
const PERSON =
  /\b(?:my|our) (?:(?:little|older|younger|eldest|youngest|best|\d+ year old) )?(?:son|daughter|wife|husband|partner|girlfriend|boyfriend|mum|mom|mother|dad|father|brother|sister|kid|baby|toddler|twins|niece|nephew|grand\w+|boss|manager|friend|dog|cat|puppy|kitten)\b|我?家?(?:儿子|女儿|闺女|老公|老婆|媳妇|对象|[男女]朋友|妈妈?|爸爸?|婆婆|公公|奶奶|爷爷|外婆|外公|姥姥|哥哥?|姐姐?|弟弟?|妹妹?|孩子|娃|老板|领导|导师|猫|狗)/gi;
const OBJECT_PRONOUN =
  /\b(?:those|them|these|it|that|this)(?: (?:one|ones|stuff))?\b(?= ?(?:$|[,.]|(?:for|in|on|at|to|any\w*|since|because|every|and|then|is|was)\b))|[那这](?:个|些|种|玩意儿?|东西)(?![\p{Script=Han}]{3})|[那这](?:个|些)(?=过敏)|它们?/iu;

export const opensWithPronoun = (text: string): boolean => OPENING_PRONOUN.test(text);

/** The last relative, colleague or pet named in these words. */
export const personIn = (text: string): string | undefined => text.match(PERSON)?.at(-1);

export function withReferent(text: string, referent: string): string {
  if (foldedLetters(text).includes(foldedLetters(referent))) return text;
  const opening = OPENING_PRONOUN.exec(text)?.[0];
  if (opening) {
    const rest = text
      .slice(opening.length)
      .replace(/^['’]s\b/, ' is')
      .replace(/^['’]re\b/, ' are');
    return referent + (/^(?:his|her|their)$/i.test(opening) ? "'s" : '') + rest;
  }
  return OBJECT_PRONOUN.test(text) ? text.replace(OBJECT_PRONOUN, () => referent) : withAside(text, referent);
}

export const hasPronoun = (text: string): boolean =>
  opensWithPronoun(text) || OBJECT_PRONOUN.test(text) || /\b(?:him|her|one|there)\b|[他她那]/i.test(text);

const PROJECT_NOUN =
  '(?:app|service|portal|tool|site|website|project|api|dashboard|game|pipeline|platform|bot|plugin|library|thesis|novel|podcast)';
const PROJECT = new RegExp(
  String.raw`\b(?:the|our|my) (?:(?!(?:the|an?|of|for|in|on|to|and|is|same|whole)\b)[\w-]+ ){1,2}${PROJECT_NOUN}\b|(?<=^|[，。\s的做个在给])(?:(?![的做个在给我这那们])[\p{Script=Han}\w]){2,6}(?:项目|系统|小程序|平台|后台|网站|App)`,
  'iu',
);

/** Adds the project to a short "we use Postgres" that names none. `earlier` is what the user said before, latest first. */
export function withProject(text: string, earlier: string[], spaceName?: string): string {
  const isBare =
    text.length < (hasHan(text) ? 25 : 60) && !PROJECT.test(text) && namesOf(text).length < 2 && !/\bfor\b/.test(text);
  const project = isBare
    ? (spaceName ?? earlier.map((said) => PROJECT.exec(said.slice(0, 2000))?.[0]).find(Boolean))
    : undefined;
  return project && !text.includes(project) ? withAside(text, project) : text;
}
